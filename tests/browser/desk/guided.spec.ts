import { expect, type Page, test } from "@playwright/test";
import { classCsv, current, give, importClass, markOf, openClass, ready, row, saved, stored, tab } from "./desk.ts";

const button = (page: Page, name) => page.getByRole("button", { name });
const trueMark = (text) => Number(text.includes("condenses"));

test("a spot check that fails accepts nothing, and one that passes accepts the confident unread", async ({ page }) => {
  const places = ["there", "outside", "here", "on it", "nearby", "on top", "all over", "by itself", "as well", "again"];
  const times = ["quickly", "slowly", "today", "soon", "then", "later", "now", "at once"];
  const answers = ["The water vapour condenses", "My friend kicks a ball"].flatMap((start) =>
    places.flatMap((place) => times.map((time) => `${start} ${place} ${time}`)),
  );
  await openClass(page, classCsv(answers, "The water vapour condenses.", 1));
  let marked = 0;
  const markNext = async (markFor) => {
    await page.keyboard.press(markFor(await current(page).locator(".answer-text").innerText()) ? "f" : "z");
    await saved(page, `${++marked}/160`);
  };
  while (!(await button(page, "Start spot check").isVisible())) await markNext(trueMark);

  const banner = page.locator("rp-banners");
  await button(page, "Start spot check").click();
  await expect(banner).toContainText("Spot check: 0 of");
  for (const _ of [1, 2, 3]) await markNext((text) => !trueMark(text));
  await button(page, "Confirm page").click();
  await expect(banner).toContainText("too few to accept the rest unread");
  await expect(button(page, /^Accept \d+ unread/)).toHaveCount(0);

  for (const _ of [1, 2, 3, 4]) await page.keyboard.press("Control+z");
  await expect(banner).toContainText("Spot check: 0 of");
  await button(page, "Confirm page").click();
  const accept = button(page, /^Accept \d+ unread/);
  const offered = Number(/\d+/.exec(await accept.innerText())[0]);
  await accept.click();
  await expect(accept).toHaveCount(0);

  const marks = (await stored(page)).map(({ mark }) => mark);
  expect(offered).toBeGreaterThan(0);
  expect(marks.filter((mark) => mark?.given === "accepted-unread")).toHaveLength(offered);
  expect(answers.filter((text, index) => marks[index] && marks[index].value !== trueMark(text))).toEqual([]);
});

test("a question reused from an earlier project brings its reference, comment and marks", async ({ page }) => {
  await openClass(page);
  await give(page, 2, 3);
  await row(page, 2).locator(".answer-text").click();
  await expect(row(page, 2)).toHaveAttribute("aria-current", "true");
  await page.getByLabel("Comment", { exact: true }).fill("也可以");
  await expect(row(page, 2)).toContainText("也可以");
  await saved(page, "1/5");

  await button(page, "All projects").click();
  await importClass(page, "answer\n杯子漏水\n太阳出来了", "Next year.csv");
  await tab(page, "Set up");
  await page.locator("rp-reuse-picker select").selectOption({ label: "Quiz" });
  await page.locator("rp-reuse-picker li button").click();
  await expect(page.locator(".message")).toContainText("with 1 marked answer to learn from");
  await ready(page);
  await expect(page.locator(".side")).toContainText("水蒸气遇冷凝结");
  await expect(row(page, 0).locator(".suggested")).toHaveText("3");
  await expect(markOf(page, 0)).toHaveCount(0);
  await expect(button(page, "也可以")).toBeVisible();
});
