/** Each fault strikes the Grade page after marks have been given. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST } from "../../../scripts/lib/files.ts";
import { staticHost } from "../../hosts/static-host.ts";
import { ANSWERS, classCsv, download, give, importClass, ready, row, saved, storedMarks, tab } from "../desk/desk.ts";
import { instrumentWorkers, manyTexts, workersOf } from "./workers.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  async host({}, use) {
    const host = await staticHost();
    await use(host);
    host.stop();
  },
});
// The service worker would answer for a faulty host.
test.use({ serviceWorkers: "block" });

const BREAKAGES = {
  "is cut off"(path, response) {
    const whole = readFileSync(join(DIST, path));
    response.writeHead(200, { "Content-Length": whole.length });
    response.write(whole.subarray(0, whole.length >> 1), () => response.destroy());
  },
  "ends early without a word"(path, response) {
    const whole = readFileSync(join(DIST, path));
    response.end(whole.subarray(0, whole.length >> 1));
  },
  "is an HTML page": (_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Log in</h1>"),
};

function breakFiles(host, pattern, breakage) {
  host.faults.push((path, response) => {
    if (pattern.test(path)) BREAKAGES[breakage](path, response);
    return pattern.test(path);
  });
}

async function markTwo(page, host, answers = ANSWERS) {
  await instrumentWorkers(page);
  await page.goto(host.url);
  await importClass(page, classCsv(answers));
  await ready(page);
  await give(page, 2, 1);
  await give(page, 3, 0);
  await saved(page, `2/${answers.length}`);
}

/** Makes the grader read the class again. */
async function reword(page, wording = "杯子外面为什么有水？") {
  await tab(page, "Set up");
  await page.getByLabel("Wording").fill(wording);
  await page.getByRole("button", { name: "Save question" }).click();
}

async function evictPacks(page) {
  expect(await page.evaluate(() => caches.delete("redpencil-packs"))).toBe(true);
  await page.reload();
}

async function expectRecovery(page, lastMark = null) {
  await ready(page);
  await expect(row(page, 0).locator(".suggested")).toBeVisible();
  expect((await storedMarks(page)).slice(0, 5)).toEqual([null, null, 1, 0, lastMark]);
}

/** The teacher is told, marks on by hand, and tries again once the fault is mended. */
async function expectMessageThenRecovery(page, message, mend) {
  await expect(page.getByRole("alert").filter({ hasText: message })).toBeVisible();
  await give(page, 4, 2);
  await saved(page, "3/5");
  await mend();
  await page.getByRole("button", { name: "Try again" }).click();
  await expectRecovery(page, 2);
}

for (const [file, pattern, breakage, message] of [
  ["a layer", /network-/, "is cut off", "could not be loaded"],
  ["a layer", /network-/, "ends early without a word", "arrived damaged"],
  ["the table", /vocabulary-/, "is an HTML page", "arrived damaged"],
  ["the manifest", /pack\.json/, "is an HTML page", "arrived damaged"],
]) {
  test(`when ${file} of a pack ${breakage}, the page says so and marking goes on`, async ({ page, host }) => {
    await markTwo(page, host);
    breakFiles(host, pattern, breakage);
    await evictPacks(page);
    await reword(page);
    await expectMessageThenRecovery(page, `multilingual language model ${message}`, () => host.faults.pop());
  });
}

test("an evicted pack is fetched again unasked, though a download is cut off once", async ({ page, host }) => {
  await markTwo(page, host);
  host.faults.push((path, response) => {
    if (!path.includes("tokenizer-")) return false;
    BREAKAGES["is cut off"](path, response);
    return host.faults.pop();
  });
  host.requests.length = 0;
  await evictPacks(page);
  await reword(page);
  await expectRecovery(page);
  expect(host.requests.filter((path) => path.includes("tokenizer-"))).toHaveLength(2);
});

for (const module of ["engine", "encoder"]) {
  test(`an HTML page in place of the ${module}'s wasm is named, and the project opens later`, async ({
    page,
    host,
  }) => {
    await markTwo(page, host);
    breakFiles(host, new RegExp(`wasm/${module}`), "is an HTML page");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("Part of Redpencil could not be loaded");
    host.faults.pop();
    await page.getByRole("link", { name: /Quiz\s+2 of 5 marked/ }).click();
    await expectRecovery(page);
  });
}

test("when the module that writes files is cut off, a project file can be saved and export works later", async ({
  page,
  host,
}) => {
  await markTwo(page, host);
  breakFiles(host, /wasm\/sheets/, "is cut off");
  await page.reload();
  expect(await storedMarks(page)).toEqual([null, null, 1, 0, null]);
  await tab(page, "Export");
  await expect(page.getByRole("alert")).toContainText("Part of Redpencil could not be loaded");
  host.faults.pop();
  expect(await download(page, "Download CSV: Answers")).toMatch(/杯子漏水.*,1,3,/);
});

test("encoding workers that run out of memory are named, and new ones take over", async ({ page, host }) => {
  await markTwo(page, host);
  await page.evaluate(() => Object.assign(window, { workersWithMemory: 0 }));
  for (const worker of await workersOf(page, "encoder")) await worker.evaluate(() => exhaustMemory());
  // A long text needs buffers larger than any that the workers have.
  await reword(page, "杯子外面为什么有水？".repeat(200));
  await expectMessageThenRecovery(page, "lack of memory", () =>
    page.evaluate(() => Object.assign(window, { workersWithMemory: Infinity })),
  );
});

test("an engine that runs out of memory is restarted", async ({ page, host }) => {
  await markTwo(page, host);
  const [engine] = await workersOf(page, "engine");
  await engine.evaluate(() => exhaustMemory());
  // Russian needs another part of the table.
  await reword(page, "Почему стакан мокрый? 왜 컵이 젖었나요? ทำไมแก้วเปียก");
  await expect(page.locator(".message")).toContainText("restarted");
  await tab(page, "Mark");
  await expectRecovery(page);
});

test("a reading that is cancelled by closing the project starts again when it is opened", async ({ page, host }) => {
  const answers = [...ANSWERS, ...manyTexts(200, (index) => `第${index}位同学认为空气中的水蒸气遇冷凝结成了水`)];
  await instrumentWorkers(page);
  await page.goto(host.url);
  const marks = ["score", "", "", 1, 0];
  const lines = classCsv(answers).split("\n");
  await importClass(page, lines.map((line, index) => `${line},${marks[index] ?? ""}`).join("\n"));
  await expect(page.locator("rp-reading-progress progress[value]")).toBeVisible();
  await page.getByRole("button", { name: "All projects" }).click();
  await page.getByRole("link", { name: /Quiz\s+2 of 205 marked/ }).click();
  await ready(page);
  await expect(page.locator(".answer .suggested").first()).toBeVisible();
  expect((await storedMarks(page)).filter((mark) => mark !== null)).toEqual([1, 0]);
});
