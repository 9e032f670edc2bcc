import { expect, test } from "@playwright/test";
import { choose, classCsv, current, download, give, importClass, openClass, ready, row, tab } from "./desk.ts";

// Requests that a service worker answers can be neither seen nor replaced.
test.use({ serviceWorkers: "block" });

test("a class is graded from the sample to the download, and no request leaves the origin", async ({
  page,
  context,
  baseURL,
}) => {
  const requests: string[] = [];
  const errors: Error[] = [];
  context.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error));
  await page.goto("./");
  await page.getByRole("button", { name: /Science quiz/ }).click();
  await ready(page);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("invented");
  await expect(current(page).locator(".suggested")).toHaveText("3");
  await expect(page.locator(".coverage.covered")).toHaveCount(3);

  await page.keyboard.press("m");
  await page.locator("rp-matrix .cells").hover({ position: { x: 4, y: 4 } });
  await expect(page.locator("rp-matrix .readout")).toContainText("The ↔");
  await page.keyboard.press("m");
  await page.keyboard.type("2.5\n");
  await expect(page.locator(".answer.is-marked")).toHaveCount(1);

  const onward = page.getByRole("button", { name: /Confirm page|Next question|Check and export/ });
  while (await page.locator("rp-marking-tab").isVisible()) {
    const before = await page.locator(".answers-column").innerText();
    await onward.click();
    await expect(page.locator(".workspace")).not.toContainText(before, { useInnerText: true });
  }
  await expect(page.getByText("Every answer is marked.", { exact: true })).toBeVisible();
  const csv = await download(page, "Download CSV: Answers");
  expect(csv.match(/^Student \d+,\d,.*,\d(\.\d+)?,\d,/gm)).toHaveLength(60);
  expect(csv).toMatch(/^Student .*,2\.5,3,typed/m);

  expect(requests.some((url) => url.includes("/packs/"))).toBe(true);
  expect(requests.filter((url) => !url.replace(/^blob:/, "").startsWith(baseURL))).toEqual([]);
  expect(errors).toEqual([]);
});

test("bad files are refused with their cause, and pasted answers work afterwards", async ({ page }) => {
  await page.goto("./");
  for (const [contents, cause] of [
    ["", /empty/],
    ["question,score\nWhy?,1", /answer/],
    ["answer,score\nrain,1\nsnow,good", /Row 3.*good/],
    ["answer,score,max_score\nrain,5,2", /Row 2.*5.*2/],
  ] as const) {
    await choose(page, "Choose a file", "bad.csv", contents);
    await expect(page.getByRole("alert")).toContainText(cause);
    const startOver = page.getByRole("button", { name: "Choose another file" });
    if (await startOver.isVisible()) await startOver.click();
  }
  await page.getByLabel("Or paste answers").fill("地球在自转\n地球一直在自转\n太阳下山了");
  await page.getByRole("button", { name: "Read pasted answers" }).click();
  await page.getByRole("button", { name: "Start marking" }).click();
  await expect(page.getByText("What is this question marked out of?")).toBeVisible();
  await page.getByRole("textbox", { name: "Maximum mark" }).fill("2");
  await page.keyboard.press("Enter");
  await ready(page);
  await expect(page.locator(".suggested")).toHaveCount(0);
  await page.keyboard.press("f");
  await expect(row(page, 1).locator(".suggested")).toHaveText("2");
});

test("a damaged pack is named, marking still works, and trying again brings suggestions", async ({ page, context }) => {
  await context.route(/packs\/multilingual\/(?!pack\.json)/, (route) =>
    route.fulfill({ body: "<html>Not found</html>" }),
  );
  await page.goto("./");
  await importClass(page);
  await expect(page.getByRole("alert")).toContainText("multilingual language model arrived damaged");
  await give(page, 2, 0);
  await context.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(row(page, 0).locator(".suggested")).toHaveText("3");
});

test("highlights land right in Chinese and after emoji, and markup stays text", async ({ page }) => {
  const markup = '<img src="x" onerror="document.title=1"><b>bold</b>';
  const answers = ["🌧️👩‍👩‍👧 𠮷：水蒸气遇冷凝结", markup, "يتكاثف بخار الماء (H2O)."];
  await openClass(page, classCsv(answers).replace("s2,", "<i>Ann</i>,"));
  const highlighted = (await row(page, 0).locator("mark").allInnerTexts()).join("");
  expect(highlighted).toBe("水蒸气遇冷凝结");
  await expect(row(page, 0).locator(".answer-text")).toHaveText(answers[0]);
  await expect(row(page, 2).locator(".answer-text")).toHaveCSS("direction", "rtl");

  await expect(page.locator("main")).not.toContainText("Ann");
  await page.getByLabel("Show names").check();
  await row(page, 1).locator(".answer-text").click();
  await expect(current(page)).toContainText(`${markup} <i>Ann</i>`);
  await page.getByRole("textbox", { name: "Comment" }).fill("<u>See me</u>");
  await page.keyboard.press("Enter");
  await expect(current(page)).toContainText("<u>See me</u>");
  await tab(page, "Students");
  await page.getByRole("button", { name: /Ann/ }).click();
  for (const text of [markup, "<i>Ann</i>", "<u>See me</u>"]) await expect(page.locator(".report")).toContainText(text);
  await expect(page.locator("main img, main u")).toHaveCount(0);
});
