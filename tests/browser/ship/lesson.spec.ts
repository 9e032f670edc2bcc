import { expect, test } from "@playwright/test";
import { watchForTrouble } from "./watch.ts";

const numberIn = async (locator) => Number(await locator.textContent());

test("each step computes from what the class types", async ({ page }) => {
  const trouble = watchForTrouble(page);
  const next = () => page.getByRole("button", { name: "Next" }).click();
  await page.goto("./#/lesson");
  await page.getByLabel("Some words").fill("violin cello potato");
  await expect(page.locator("tbody th")).toHaveText(["violin", "cello", "potato"]);
  const [same, near, far] = (await page.locator("tbody b").allTextContents()).map(Number);
  expect(same).toBe(1);
  expect(near).toBeGreaterThan(far);

  await next();
  await page.getByRole("textbox", { name: "Answer", exact: true }).fill("Low density");
  await expect(page.locator("rp-matrix .columns span")).toHaveText(["Low", "density"]);
  await next();
  await expect(page.locator("rp-matrix .bars > div")).toHaveCount(10);
  await next();
  await page.getByRole("button", { name: "A jumble" }).click();
  await expect(page.locator("rp-matrix .columns span").first()).toHaveText("Dense");
  await expect(page.locator("canvas").first()).toBeVisible();

  await next();
  await page.getByRole("button", { name: "The opposite" }).click();
  await page.getByLabel("Your wrong answer").fill("Why does ice float on water");
  await page.keyboard.press("Enter");
  await expect(page.locator("tbody tr")).toHaveText([/Copies the question/, /Contradiction/]);

  await next();
  const row = (text) => page.locator("tbody tr", { hasText: text });
  await row("It has air bubbles").getByRole("button", { name: "2" }).click();
  const [before, now] = [2, 3].map((cell) =>
    row("air trapped")
      .locator("td")
      .nth(cell - 1),
  );
  await expect.poll(async () => (await numberIn(now)) - (await numberIn(before))).toBeGreaterThan(0);
  await expect(page.getByText("1 of 5 marks given")).toBeVisible();
  expect(trouble).toEqual([]);
});

test("in Chinese it starts from Chinese examples", async ({ page }) => {
  await page.goto("./#/lesson");
  await page.getByRole("button", { name: "中文" }).click();
  await expect(page.locator("tbody th").first()).toHaveText("猫");
  await page.getByRole("button", { name: "骗骗它" }).click();
  await page.getByRole("button", { name: "抄题目" }).click();
  await expect(page.locator("tbody tr")).toContainText("照抄题目");
});
