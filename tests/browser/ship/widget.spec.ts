import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { DIST } from "../../../scripts/lib/files.ts";
import { hostPage, staticHost } from "../../hosts/static-host.ts";
import { watchForTrouble, withoutSimd } from "./watch.ts";

const QUESTION = "Why does a metal spoon feel colder than a wooden one?";
const POINT = "Metal conducts heat better than wood.";
const REFERENCE = `${POINT} (1 mark) Your skin loses warmth faster. (1 mark)`;
const question = (more = "") =>
  `<redpencil-question question="${QUESTION}" reference="${REFERENCE}" hints="Materials? ||| Your hand?" language="en" ${more}></redpencil-question>`;

/** `site` serves Redpencil, and `show` opens a page on another origin. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  async site({}, use) {
    const site = await staticHost({ prefix: "/redpencil/", cors: true });
    await use({ ...site, script: `<script type="module" src="${site.url}widget.js"></script>` });
    site.stop();
  },
  async show({ page }, use) {
    const hosts = [];
    await page.addInitScript(() => {
      window.heard = [];
      for (const name of ["redpencil-result", "redpencil-compare", "redpencil-error"])
        addEventListener(name, ({ type, detail }) => heard.push({ type, detail }));
      addEventListener("message", ({ data }) => heard.push(data));
    });
    await use(async (body, head) => {
      hosts.push(await hostPage(body, head));
      await page.goto(hosts.at(-1).url);
    });
    for (const host of hosts) host.stop();
  },
});

const heard = (page, type) =>
  page.evaluate((type) => heard.filter((event) => event.type === type).map(({ detail }) => detail), type);

async function answer(element, text) {
  await element.getByRole("textbox").fill(text);
  await element.getByRole("button").click();
}

test("before use it is one small script that leaves the host's styles alone", async ({ page, site, show }) => {
  await show(
    `${site.script}<p>Host</p>${question('style="--redpencil-accent: rgb(1, 2, 3)"')}<redpencil-matrix reference="a" answer="b"></redpencil-matrix>`,
  );
  await page.getByRole("textbox").fill("Typing is not yet use");
  await expect(page.getByRole("button", { name: "Check" })).toHaveCSS("background-color", "rgb(1, 2, 3)");
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0);
  expect(site.requests).toEqual(["widget.js"]);
  expect(gzipSync(readFileSync(join(DIST, "widget.js"))).length).toBeLessThan(12_000);
});

test("ten elements under the documented policy share each download, and reveal only what is asked", async ({
  page,
  site,
  show,
}) => {
  const trouble = watchForTrouble(page);
  const policy = `default-src 'none'; img-src 'self'; script-src ${site.origin} 'wasm-unsafe-eval'; connect-src ${site.origin}; worker-src blob:`;
  const matrix = `<redpencil-matrix reference="A cat sleeps" answer="The kitten is napping" language="en" attention></redpencil-matrix>`;
  await show(
    site.script + question("show-mark show-answer") + question().repeat(8) + matrix,
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
  await page.evaluate((answer) => {
    document.querySelector("redpencil-matrix").draw();
    return Promise.all(
      [...document.querySelectorAll("redpencil-question")].map((element) => Object.assign(element, { answer }).check()),
    );
  }, "Metal is a better conductor of heat than wood.");
  const [generous, plain] = await page.locator("redpencil-question").all();

  await expect(plain.getByRole("listitem")).toHaveText([
    /Key point 1: covered/,
    /Key point 2: not found\s+Hint: Your hand\?/,
  ]);
  for (const hidden of ["Suggested mark", "skin", "Materials?"]) await expect(plain.getByText(hidden)).toHaveCount(0);
  await expect(generous.getByText(/Suggested mark: [\d.]+ out of 2/)).toBeVisible();
  await generous.getByText("Model answer").click();
  await expect(generous.getByText("Your skin loses warmth")).toBeVisible();
  const results = await heard(page, "redpencil-result");
  expect(results).toHaveLength(9);
  expect(results[0]).toMatchObject({ mark: expect.any(Number), max: 2, flags: [], points: ["covered", "not-found"] });
  await expect(page.locator("redpencil-matrix .shades")).toBeVisible();
  expect(await heard(page, "redpencil-compare")).toMatchObject([{ rows: 3, columns: 4 }]);

  await answer(generous, QUESTION);
  await expect(generous.getByText("This repeats the question")).toBeVisible();
  await expect(generous.getByText("Suggested mark")).toHaveCount(0);
  expect((await heard(page, "redpencil-result")).at(-1)).toMatchObject({ mark: null, points: [] });

  expect(site.requests.filter((path) => path.endsWith(".bin")).length).toBeGreaterThan(10);
  expect(site.requests.toSorted()).toEqual([...new Set(site.requests)].sort());
  expect(trouble).toEqual([]);
});

test("the iframe form works in a sandbox without storage", async ({ page, site, show }) => {
  const parameters = new URLSearchParams({
    question: "冰为什么浮在水上？",
    reference: "冰的密度比水小（2分）。",
    lang: "zh",
    "show-mark": "",
  });
  await show(`<iframe sandbox="allow-scripts" height="500" src="${site.url}embed.html#${parameters}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("body").evaluate(() => localStorage)).rejects.toThrow();
  await answer(frame, "因为冰的密度比水小。");
  await expect(frame.getByText("建议得分：2 / 2")).toBeVisible();
  await expect.poll(() => heard(page, "redpencil-result")).toMatchObject([{ mark: 2 }]);
  expect((await heard(page, "redpencil-resize")).at(-1).height).toBeGreaterThan(100);
});

test("the iframe form listens only to its parent, and its parameters stay text", async ({ page, site, show }) => {
  const markup = '<img src="x" onerror="document.title=1"><b>bold</b>';
  const parameters = new URLSearchParams({
    question: markup,
    paper: "url(x)",
    accent: "#010203",
    onclick: "alert(1)",
    style: "display:none",
  });
  await show(
    `<iframe src="${site.url}embed.html#${parameters}"></iframe><iframe id="sibling" srcdoc="<p>Sibling"></iframe>`,
  );
  const frame = page.frameLocator("iframe").first();
  const label = frame.locator(".question");
  await expect(label).toHaveText(markup);
  await expect(frame.locator("img, b, [onclick]")).toHaveCount(0);
  await expect(frame.locator("redpencil-question")).toHaveAttribute("style", "--redpencil-accent: #010203;");

  const fromSibling = { type: "redpencil-set", parameters: { question: "From a sibling" } };
  await page
    .frameLocator("#sibling")
    .locator("p")
    .evaluate((_, message) => parent.frames[0].postMessage(message, "*"), fromSibling);
  await expect.poll(() => label.evaluate(() => heard.length)).toBe(1);
  await expect(label).toHaveText(markup);
  await page.evaluate(() =>
    frames[0].postMessage({ type: "redpencil-set", parameters: { question: "From the parent" } }, "*"),
  );
  await expect(label).toHaveText("From the parent");
  await page.evaluate(() => frames[0].postMessage({ type: "redpencil-run", answer: "Anything" }, "*"));
  await expect.poll(() => heard(page, "redpencil-error")).toMatchObject([{ code: "no-reference" }]);
});

test("both snippets carry the author's text exactly", async ({ page, site, show }) => {
  const wording = 'Is 3 < 4 && "5" > 2?\n<script>&amp;';
  await page.goto(`${site.url}#/widget`);
  await page.getByRole("textbox", { name: "Question" }).fill(wording);
  await page.getByLabel("Show a suggested mark").check();
  await expect(page.frameLocator("iframe").locator("redpencil-question")).toHaveAttribute("question", wording);
  const snippet = page.getByRole("textbox", { name: "Paste this" });
  const script = await snippet.inputValue();
  await page.getByRole("button", { name: "Iframe" }).click();
  await show(script + (await snippet.inputValue()));
  for (const place of [page, page.frameLocator("iframe")]) {
    await expect(place.locator(".question")).toHaveJSProperty("textContent", wording);
    await expect(place.locator("redpencil-question")).toHaveJSProperty("showMark", true);
  }
});

test("without SIMD it says what is needed", async ({ page, site, show }) => {
  await withoutSimd(page);
  await show(site.script + question());
  await answer(page, POINT);
  await expect(page.getByRole("alert")).toContainText("WebAssembly SIMD");
  expect(await heard(page, "redpencil-error")).toMatchObject([{ code: "no-simd" }]);
});
