import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { DIST } from "../../../scripts/lib/files.ts";
import { offlineFile } from "../../hosts/offline-file.ts";
import { staticHost } from "../../hosts/static-host.ts";
import { give, importClass, ready, saved } from "../desk/desk.ts";
import { watchForTrouble, watchRequests, withoutSimd } from "./watch.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  async host({}, use) {
    const host = await staticHost({ prefix: "/school/marking/" });
    await use(host);
    host.stop();
  },
});

async function visit(page, host) {
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Publishes a version whose page has another description. */
async function publishUpdate(page, host) {
  const read = (name) => readFileSync(join(DIST, name), "utf8");
  host.files["index.html"] = read("index.html").replace('name="description" content="', "$&Second version. ");
  host.files["service-worker.js"] = read("service-worker.js").replace(/index\.html.,revision:./, "$&second");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");
}

const version = (page) => page.locator('meta[name="description"]');
const updateButton = (page) => page.getByRole("button", { name: "Update and reload" });

test("from a sub-path it fetches only the class's pack, then grades with the server stopped", async ({
  page,
  context,
  host,
}) => {
  const [trouble, requests] = [watchForTrouble(page), watchRequests(context)];
  await visit(page, host);
  expect(host.requests.filter((path) => path.endsWith(".bin"))).toEqual([]);
  await importClass(page);
  await ready(page);
  const packs = host.requests.filter((path) => path.endsWith(".bin")).map((path) => path.split("/")[1]);
  expect([...new Set(packs)]).toEqual(["multilingual"]);

  await page.getByRole("link", { name: "Offline" }).click();
  await expect(page.getByText("In this browser")).toHaveCount(1);
  await expect(page.getByRole("button", { name: "Fetch now" })).toHaveCount(1);
  host.stop();
  await page.getByRole("link", { name: "Grade" }).click();
  await expect(page).toHaveURL(/#\/grade\/\w+/);
  await page.reload();
  await ready(page);
  await expect(page.locator(".answer .suggested")).toHaveCount(5);
  await page.getByRole("link", { name: "Lesson" }).click();
  await expect(page.getByRole("heading", { name: "A word is a list of numbers" })).toBeVisible();

  expect(requests.filter((address) => !address.startsWith(host.url))).toEqual([]);
  expect(trouble).toEqual([]);
});

test("the policy stops a request to another origin", async ({ page, host }) => {
  const other = await staticHost({ cors: true });
  for (const path of ["", "embed.html"]) {
    await page.goto(host.url + path);
    await expect(page.evaluate((address) => fetch(address), other.url)).rejects.toThrow();
  }
  expect(other.requests).toEqual([]);
  other.stop();
});

test("it is installable, and offers both offline files with their sizes", async ({ page, context, host }) => {
  await offlineFile("en");
  await visit(page, host);
  const tools = await context.newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, data } = await tools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect((await page.request.get(host.url + src)).ok()).toBe(true);

  await page.getByRole("link", { name: "Offline" }).click();
  for (const name of ["redpencil-en.html", "redpencil-multilingual.html"]) {
    const link = page.getByRole("link", { name });
    await expect(page.locator(".row", { has: link })).toContainText(/\d+ MB/);
    expect(await link.evaluate(async ({ href }) => (await fetch(href, { method: "HEAD" })).status)).toBe(200);
  }
});

test("an update waits for marking to end, and for other tabs to close", async ({ page, context, host }) => {
  await visit(page, host);
  await importClass(page);
  await ready(page);
  await publishUpdate(page, host);
  await give(page, 0, 3);
  await saved(page, "1/5");
  await expect(updateButton(page)).toHaveCount(0);

  const second = await context.newPage();
  await second.goto(host.url);
  await expect(version(second)).not.toHaveAttribute("content", /Second version/);
  await updateButton(second).click();
  await expect(second.getByText("Close Redpencil’s other tabs first")).toBeVisible();
  await second.close();

  await page.getByRole("button", { name: "All projects" }).click();
  await expect(async () => {
    if (await updateButton(page).isVisible()) await updateButton(page).click({ timeout: 2000 });
    await expect(version(page)).toHaveAttribute("content", /Second version/, { timeout: 2000 });
  }).toPass();
  await expect(page.getByText("1 of 5 marked")).toBeVisible();
});

test("a browser without SIMD is told what it needs", async ({ page, host }) => {
  await withoutSimd(page);
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("WebAssembly SIMD: Chrome 91");
});
