import { expect, test } from "@playwright/test";
import { instrumentWorkers, manyTexts, workersOf } from "./workers.ts";

const CLASS = manyTexts(400);

async function start(page, machine) {
  await instrumentWorkers(page, machine);
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body: "<title>Host</title>" }));
  await page.goto("host.html");
  await page.evaluate(async () => {
    window.grader = await (await import("./redpencil.js")).load({ language: "en" });
  });
}

/** Each vector's first value. */
const embed = (page, texts) => page.evaluate(async (texts) => (await grader.embed(texts)).map(([x]) => x), texts);
const encoders = async (page) => (await workersOf(page, "encoder")).length;

for (const [gigabytes, most] of [
  [8, 6],
  [2, 2],
]) {
  test(`with 16 cores and ${gigabytes} GB, a few texts use one worker and a class uses ${most}`, async ({ page }) => {
    await start(page, { cores: 16, gigabytes });
    await embed(page, CLASS.slice(0, 5));
    expect(page.workers()).toHaveLength(2);
    await embed(page, CLASS);
    await expect.poll(() => encoders(page)).toBe(most);
    expect(page.workers()).toHaveLength(most + 1);
  });
}

test("idle workers end but for one a pack, and come back without a download", async ({ page }) => {
  await start(page, { cores: 3, timerSpeed: 10 });
  const first = await embed(page, CLASS);
  await page.evaluate(
    (texts) => grader.grade({ references: ["The ice melts."], answers: texts.map((text) => ({ text })) }),
    CLASS.slice(0, 30),
  );
  await expect.poll(() => encoders(page)).toBe(2);
  const fetched = [];
  page.on("request", (request) => request.url().startsWith("http") && fetched.push(request.url()));
  const started = page.waitForEvent("worker");
  expect(await embed(page, CLASS)).toEqual(first);
  await started;
  expect(fetched).toEqual([]);
});

test("workers that find no memory, or die in mid-job, leave the job to the others", async ({ page }) => {
  await start(page, { cores: 4 });
  await page.evaluate(() => Object.assign(window, { workersWithMemory: 1 }));
  const first = await embed(page, CLASS);
  await expect.poll(() => encoders(page)).toBe(2);

  const [victim] = await workersOf(page, "encoder");
  await victim.evaluate(() => {
    MessagePort.prototype.postMessage = () => self.close();
  });
  expect(await embed(page, CLASS)).toEqual(first);
  await expect.poll(() => encoders(page)).toBe(1);
});

test("the library never fetches the module that reads and writes files", async ({ page }) => {
  const modules = [];
  page.on("request", (request) => modules.push(request.url().match(/wasm\/([a-z]+)/)?.[1]));
  await start(page);
  await page.evaluate(() => grader.compare("ice", "water"));
  expect(modules.filter(Boolean).sort()).toEqual(["encoder", "engine"]);
});
