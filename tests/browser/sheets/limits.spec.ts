import { truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ANSWERS, classCsv, download, give, markOf, openClass, row, tab } from "../desk/desk.ts";

test("an enormous answer is flagged, can be marked, and leaves the others their suggestions", async ({ page }) => {
  const enormous = "水蒸气遇冷凝结。".repeat(12_000);
  await openClass(page, classCsv([...ANSWERS, enormous]));
  await expect(row(page, 0).locator(".suggested")).toHaveText("3");
  await expect(row(page, 5).locator(".answer-notes")).toContainText("Too long for a suggestion");
  await expect(row(page, 5).locator(".suggested")).toHaveCount(0);
  await give(page, 5, 2);
  await expect(markOf(page, 5)).toHaveText("2");
  await tab(page, "Export");
  expect((await download(page, "Save project file")).includes(enormous)).toBe(true);
});

test("a huge file is refused as a project", async ({ page }, testInfo) => {
  const path = testInfo.outputPath("video.redpencil");
  writeFileSync(path, "");
  truncateSync(path, 2 ** 31);
  await page.goto("./");
  await page.getByLabel("Open a project file").setInputFiles(path);
  await expect(page.getByRole("alert").filter({ hasText: "video" })).toContainText("larger than 500 MB");
});
