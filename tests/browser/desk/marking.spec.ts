import { expect, test } from "@playwright/test";
import {
  ANSWERS,
  choose,
  classCsv,
  current,
  give,
  markOf,
  openClass,
  ready,
  row,
  saved,
  stored,
  storedMarks,
  tab,
} from "./desk.ts";

test("keys mark, move, undo and tick points, however fast they come", async ({ page }) => {
  await openClass(page, classCsv(ANSWERS, "空气中有水蒸气（4分）。水蒸气遇冷凝结（8分）。", 12));
  const order = await page.locator(".answer-body").evaluateAll((rows) => rows.map((row) => Number(row.id.slice(7))));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const inPageOrder = (values) => order.map((index) => values[index]);

  await press("Enter", "1", "0", ".", "5", "Enter", "f", "z", "Control+z", "Control+z", "Control+y", "ArrowUp");
  await expect(markOf(page, order[2])).toHaveText("12");
  await press("ArrowDown", "1", "3", "Enter");
  await expect(page.locator(".message")).toContainText("13 is not between 0 and 12");

  await current(page).dispatchEvent("keydown", { key: "f", isComposing: true, bubbles: true });
  await current(page).dispatchEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true });
  await press("ArrowDown", "z", "w");
  await expect(markOf(page, order[4])).toHaveText("8");

  const marks = inPageOrder(await stored(page)).map(({ mark }) => mark && [mark.value, mark.given]);
  expect(marks).toEqual([[12, "accepted"], [10.5, "typed"], [12, "typed"], undefined, [8, "typed"]]);
});

test("a corrected scheme updates the marks that were given by its points", async ({ page }) => {
  await openClass(page);
  await give(page, 3, 0);
  await expect(markOf(page, 3)).toHaveText("0");
  await row(page, 3).locator(".answer-text").click();
  await page.getByRole("checkbox", { name: /空气中有水蒸气/ }).click();
  await expect(markOf(page, 3)).toHaveText("1");

  await tab(page, "Set up");
  await page.getByRole("group", { name: "Key point 1" }).getByLabel("Marks").fill("2.5");
  await expect(page.getByLabel("Maximum mark")).toHaveValue("4.5");
  await page.getByRole("button", { name: "Add a key point" }).click();
  const added = page.getByRole("group", { name: "Key point 3" });
  await added.getByRole("textbox").fill("杯子漏水");
  await added.getByLabel("Deduction").check();
  await page.getByRole("button", { name: "Save question" }).click();
  await expect(page.locator(".message")).toContainText("1 mark added up again");
  await ready(page);
  await expect(row(page, 2).locator("mark.deduction")).toHaveText("杯子漏水");
  expect(await storedMarks(page)).toEqual([null, null, null, 2.5, null]);
});

test("one taken out of a group and marked apart is shown before export; late answers leave marks alone", async ({
  page,
}) => {
  const answers = ["杯子漏水", "杯子漏水。", "杯子漏水", "冰化了"];
  await openClass(page, classCsv(answers));
  await page.getByRole("button", { name: "3 answers" }).click();
  await page.getByRole("button", { name: "Take out Answer 3" }).click();
  await give(page, 2, 2);
  await give(page, 0, 1);
  await saved(page, "3/4");

  await tab(page, "Export");
  await expect(page.locator(".lookalikes")).toContainText(/1 mark\s*杯子漏水\s*× 2\s*2 marks\s*杯子漏水/);
  await page.getByText("Add late submissions").click();
  await choose(page, "Choose a file", "late.csv", classCsv([...answers, "水蒸气凝结"]));
  await page.getByRole("button", { name: "Add to this project" }).click();
  await expect(page.locator(".message")).toContainText("1 answer added");
  expect(await storedMarks(page)).toEqual([1, 1, 2, null, null]);
});
