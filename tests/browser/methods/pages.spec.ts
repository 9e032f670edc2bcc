import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import axe from "axe-core";
import { parse } from "csv-parse/sync";

const fixture = (name) => `tests/fixtures/methods/${name}`;
const button = (page: Page, name) => page.getByRole("button", { name });
const rows = (csv) => parse(csv, { columns: true, bom: true });

async function download(page: Page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file.path();
}

async function expectNoAxeFindings(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`))).toEqual([]);
}

test("Compare follows the typing and steps through both methods", async ({ page }) => {
  await page.goto("./#/compare");
  await page.getByLabel("First text").first().fill("The cat chased a mouse around the barn");
  await page.getByLabel("Second text").first().fill("A <b>kitten</b>");
  await expect(page.locator("rp-matrix .columns > div")).toHaveText(["A", "b", "kitten", "b"]);
  await page.locator("rp-matrix .frame").focus();
  await page.locator("rp-matrix summary").click();
  await expect(page.getByRole("row", { name: /^cat/ })).toContainText("kitten");
  await page.locator("rp-matrix .cells").hover({ position: { x: 3, y: 3 } });
  await expect(page.locator("rp-matrix .readout")).toContainText("The ↔ A");
  await page.locator("rp-matrix .frame").press("ArrowDown");
  await expect(page.locator("rp-matrix .rows .active")).toHaveText("cat");

  await button(page, "Word weights").click();
  await expect(page.getByRole("table", { name: "Attention on the first text" }).getByRole("row")).toHaveCount(8);
  await button(page, "Next").click();
  const indicator = page.getByRole("img", { name: /^Same word/ });
  const inked = await indicator.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, 4, 8);
    return [...Array(32).keys()].filter((pixel) => data[4 * pixel + 3] > 0);
  });
  expect(inked, "only row 3 and column 0 share a word").toEqual([12]);
  await expectNoAxeFindings(page);

  await button(page, "Probabilities").click();
  await button(page, "Jumbled").click();
  await expect(page.getByRole("row", { name: /Jumbled words/ })).toContainText(/(9\d|100)\.\d%/);
  await page.getByLabel("Second text").first().fill("");
  await expect(page.getByText("There are no words to compare.")).toBeVisible();
  await button(page, "Similarity").click();
  await page.getByLabel("Second text").first().fill("water and air ".repeat(100));
  await expect(page.locator("rp-matrix .overview")).toBeVisible();

  await page.getByLabel("Second text").first().fill("猫");
  await expect(page.locator(".texts select option:checked")).toHaveText("Built in: many languages");
  await expect(page.locator("rp-matrix .columns > div")).toHaveText(["猫"]);
});

test("a pair model trained on the page gives the command line the same predictions", async ({ page }) => {
  await page.goto("./#/compare");
  await page.getByText("MatchPyramid, from labelled pairs").click();
  await page.locator("rp-table-picker input").setInputFiles(fixture("pairs.csv"));
  await button(page, "Train").click();
  await expect(page.getByText("3 rows labelled")).toBeVisible();
  await button(page, "Show row 34").click();
  await expect(page.locator(".chances").getByRole("row", { name: /^part/ })).toContainText(/(9\d|100)\.\d%/);

  const [model, labelled] = [await download(page, "Save the model"), await download(page, "Download CSV")];
  const printed = execFileSync("target/release/redpencil", ["match", fixture("pairs.csv"), "--load", model]);
  const [fromPage, fromCommand] = [readFileSync(labelled), printed].map((csv) => rows(csv).slice(-3));
  expect(fromCommand.map((row) => row.predicted)).toEqual(["=same", "other", "part"]);
  expect(
    fromPage.map((row) => row.predicted),
    "a download guards formulas",
  ).toEqual(["'=same", "other", "part"]);
  for (const [index, row] of fromPage.entries()) expect(+row.confidence).toBeCloseTo(+fromCommand[index].confidence, 1);
});

test("mutual attention trains on a marked question and judges a typed answer", async ({ page }) => {
  await page.goto("./#/compare");
  await page.getByText("Mutual attention, from a marked question").click();
  await page.locator("rp-class-import input[type=file]").setInputFiles(fixture("marked.csv"));
  await page.locator("rp-class-import .actions .primary").click();
  await button(page, "Train").click();
  await expect(page.getByRole("row", { name: /^BCR/ })).toContainText(/(8\d|9\d|100)\.\d%/);
  await page.getByLabel("Second text").fill("It goes brown in autumn");
  await expect(page.getByRole("row", { name: /^No marks/ })).toContainText(/(9\d|100)\.\d%/);
});

test("Classify can be cancelled, then trains beside the baseline and draws the attention", async ({ page }) => {
  await page.goto("./#/classify");
  await button(page, "English sample").click();
  await button(page, "Train").click();
  await expect(page.locator(".curve polyline")).toBeAttached();
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(button(page, "Save the model")).toHaveCount(0);

  await page.getByLabel("Model").first().selectOption({ label: "TVCA: the first side view" });
  await button(page, "Train").click();
  await expect(page.getByRole("columnheader", { name: "Main view only" })).toBeVisible();
  await button(page, "Show row 39").click();
  await expect(page.locator("rp-matrix .columns > div")).toHaveText(["force", "extension", "elastic limit"]);
  const labelled = rows(readFileSync(await download(page, "Download CSV")));
  expect(labelled.slice(35, 39).map((row) => row.predicted)).toEqual(["", "Biology", "Physics", "Chemistry"]);
  await expectNoAxeFindings(page);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("Classify names what is wrong with a file, then opens a model that the command line saved", async ({ page }) => {
    const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.goto("./#/classify");
    await page.getByLabel("选择文件").setInputFiles(file("one.csv", "abstract,keywords,labels\nRain,rain,weather\n"));
    await button(page, "开始训练").click();
    await expect(page.getByRole("alert")).toContainText("至少需要两种不同的标签");

    const saved = readFileSync(fixture("documents-v1.model.json"), "utf8");
    const open = page.getByLabel("打开已保存的模型");
    await open.setInputFiles(file("other.json", saved.replace('"packId":"', '"packId":"0')));
    await expect(page.getByRole("alert")).toContainText("另一个 en 语言模型");
    await open.setInputFiles(fixture("pairs-v1.model.json"));
    await expect(page.getByRole("alert")).toContainText("请在比较页面打开");

    await open.setInputFiles(fixture("documents-v1.model.json"));
    await expect(page.getByText("已标注 1 行")).toBeVisible();
    await page.getByLabel("标注另一个文件").setInputFiles(fixture("documents.csv"));
    await expect(page.getByText("已标注 39 行")).toBeVisible();
    const expected = rows(readFileSync(fixture("documents-v1.predicted.csv")));
    const labelled = rows(readFileSync(await download(page, "下载 CSV")));
    expect(labelled.map((row) => row.predicted)).toEqual(expected.map((row) => row.predicted));
  });
});
