import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";

/** A Chinese class needs one pack and no contradiction check, so it opens soonest. */
export const SCHEME = "空气中有水蒸气（1分）。水蒸气遇冷凝结（2分）。";
export const ANSWERS = ["空气中的水蒸气遇冷凝结", "水蒸气遇冷凝结", "杯子漏水", "冰化了", "天气太热"];

export function classCsv(answers = ANSWERS, reference = SCHEME, max: number | "" = 3) {
  const quote = (text) => `"${text.replaceAll('"', '""')}"`;
  const rows = answers.map((answer, index) => `1,${quote(reference)},${max},s${index + 1},${quote(answer)}`);
  return ["question_id,reference,max_score,answer_id,answer", ...rows].join("\n");
}

export function choose(page: Page, label: string, name: string, contents: string | Buffer) {
  return page
    .getByLabel(label)
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

export async function importClass(page: Page, csv = classCsv(), name = "Quiz.csv") {
  await choose(page, "Choose a file", name, csv);
  await page.getByRole("button", { name: "Start marking" }).click();
}

export async function openClass(page: Page, csv = classCsv()) {
  await page.goto("./");
  await importClass(page, csv);
  await ready(page);
}

/** Waits until the answers are on show and every check has run. */
export async function ready(page: Page) {
  await expect(page.locator(".answer").first()).toBeVisible();
  await expect(page.locator("rp-reading-progress")).toHaveCount(0);
}

export const current = (page: Page) => page.locator('.answer[aria-current="true"]');
export const row = (page: Page, index: number) => page.locator(`.answer:has(#answer-${index})`);
export const markOf = (page: Page, index: number) => row(page, index).locator('.marks [aria-pressed="true"]');
export const tab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Sections" }).getByRole("button", { name, exact: true }).click();

export async function give(page: Page, index: number, mark: number) {
  await row(page, index)
    .getByRole("button", { name: `Give ${mark}`, exact: true })
    .click();
}

export async function saved(page: Page, marked: string) {
  await expect(page.locator('.questions [aria-current="true"]')).toContainText(marked);
  await expect(page.locator(".save-state")).toHaveText("Saved");
}

export async function download(page: Page, name: string | RegExp) {
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFileSync(await (await started).path(), "utf8");
}

/** The first question's answers as the project file has them. */
export async function stored(page: Page) {
  await tab(page, "Export");
  const file = JSON.parse(await download(page, "Save project file"));
  await tab(page, "Mark");
  return file.project.questions[0].answers.map((answer) => answer.marking);
}

export async function storedMarks(page: Page) {
  return (await stored(page)).map((marking) => marking.mark?.value ?? null);
}
