import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "@playwright/test";

const fixture = (name) => `tests/fixtures/exports/${name}`;
const csv = (text, name = "class.csv") => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const choose = (page, file) => page.locator("rp-source-picker input[type=file]").setInputFiles(file);
/** Students, questions, answers, blanks, marks. */
const figures = (page) => page.locator(".import-preview .figures dd");
const problem = (page) => page.locator("rp-class-import").getByRole("alert");
const start = (page) => page.getByRole("button", { name: "Start marking" });

async function expectAccessible(page, selector) {
  await page.evaluate(axe);
  const { violations } = await page.evaluate((selector) => globalThis.axe.run(selector), selector);
  expect(violations.map(({ id }) => id)).toEqual([]);
}

async function download(page, name) {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return {
    name: saved.suggestedFilename(),
    mimeType: "application/octet-stream",
    buffer: readFileSync(await saved.path()),
  };
}

test.beforeEach(({ page }) => page.goto("#/grade"));

test("the preview says which attempt counts, and takes a file of questions", async ({ page }) => {
  await choose(page, fixture("moodle_responses_en.csv"));
  await expect(figures(page)).toHaveText(["6", "4", "18", "4", "0"]);
  await expect(page.getByText("1 student with no finished attempt")).toBeVisible();
  const attempt = page.getByLabel("1 repeat attempt found");
  await expect(attempt).toHaveValue("latest");
  await attempt.selectOption("earliest");
  await expect(figures(page)).toHaveText(["6", "4", "18", "6", "0"]);

  await page.getByLabel("Add a file of questions").setInputFiles(csv("题号,参考答案,分值\n2,It melts the ice,3\n"));
  await expect(page.getByRole("row", { name: /why salt is spread/ })).toContainText(/It melts the ice\s*3/);
  await page.getByText("Check the columns").click();
  await expectAccessible(page, "rp-class-import");
});

test("a column's role can be corrected, and markup in the file stays text", async ({ page }) => {
  await choose(page, csv("question,<b>reply</b>,score\nWhy?,<img src=x>,1\n"));
  await expect(problem(page)).toContainText("There is no “answer” column");
  await expect(start(page)).toBeDisabled();
  await page.getByLabel("Read “<b>reply</b>” as").selectOption("answer");
  await expect(figures(page)).toHaveText(["1", "1", "1", "0", "1"]);
  await expect(page.getByRole("cell", { name: "<img src=x>" })).toBeVisible();

  await page.getByLabel("Header row").fill("9");
  await page.getByLabel("Header row").blur();
  await expect(problem(page)).toContainText("Row 9 is empty");
  await expect(start(page)).toBeDisabled();
});

test("a bad file is refused by cause, and the page then reads a dropped one and a paste", async ({ page }) => {
  for (const [file, cause] of [
    [csv(""), "The file is empty."],
    [csv("%PDF-1.7", "scan.pdf"), "This is a PDF. Bring the typed answers"],
    ["tests/fixtures/workbooks/password.xlsx", "protected by a password"],
  ]) {
    await choose(page, file);
    await expect(problem(page)).toContainText(cause);
  }

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["answer,score,max_score\na,1,2\nb,3,2\n"], "dropped.csv"));
    return transfer;
  });
  await page.locator("rp-source-picker .drop-zone").dispatchEvent("drop", { dataTransfer });
  await expect(problem(page)).toHaveText("Row 3: the mark 3 for question 1 is above its maximum of 2.");

  await page.getByRole("button", { name: "Choose another file" }).click();
  await page.getByLabel("Or paste answers").fill("Less dense, I think\nNA\n0.92");
  await page.getByRole("button", { name: "Read pasted answers" }).click();
  await expect(figures(page)).toHaveText(["3", "1", "3", "0", "0"]);
});

test("downloads hold marks and no suggestions, and the workbook reads back", async ({ page, context }) => {
  await choose(page, fixture("google_forms_quiz.csv"));
  await start(page).click();
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await expect(page.locator("rp-class-export .notice")).toContainText("3 answers still unmarked, leaving 3 students");
  await expectAccessible(page, "rp-class-export");

  const moodle = await download(page, "Download CSV: Moodle gradebook");
  expect(moodle.name).toBe("google_forms_quiz - for Moodle.csv");
  expect(moodle.buffer.toString().trim().split("\r\n").slice(1)).toEqual([
    "ada@example.edu,5,Q2: Clear and complete.",
    'ines@example.edu,0.5,"Q2: Think about melting, not grip."',
  ]);

  const workbook = await download(page, "Download XLSX: Workbook");
  const other = await context.newPage();
  await other.goto("#/grade");
  await choose(other, workbook);
  await expect(figures(other)).toHaveText(["5", "2", "10", "2", "7"]);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("a GBK sheet is previewed, and errors are translated", async ({ page }) => {
    await choose(page, csv("学生答案,得分\n密度小,优\n"));
    await expect(problem(page)).toHaveText("第 2 行：“得分”列的“优”不是数字。");
    await page.getByRole("button", { name: "换一个文件" }).click();
    await choose(page, fixture("excel_zh_gbk.csv"));
    await expect(figures(page)).toHaveText(["5", "2", "10", "2", "0"]);
    await expect(page.getByText("学号已被电子表格改成科学计数法")).toBeVisible();
  });
});
