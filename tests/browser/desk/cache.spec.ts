import { expect, type Page, test } from "@playwright/test";
import { give, openClass, ready, saved } from "./desk.ts";

/** Counts the cache's entries, after giving each the fields of `change`. */
const entries = (page: Page, change = {}) =>
  page.evaluate(async (change) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("redpencil-cache", 1));
    const store = database.transaction("entries", "readwrite").objectStore("entries");
    const keys = await done(store.getAllKeys());
    for (const key of keys) await done(store.put({ ...(await done(store.get(key))), ...change }, key));
    database.close();
    return keys.length;
  }, change);

async function openCachedClass(page: Page) {
  await openClass(page);
  await saved(page, "0/5");
  await expect.poll(() => entries(page)).toBe(1);
}

test.use({ serviceWorkers: "block" });

test("a reopened project has its suggestions without any pack, unless another build worked them out", async ({
  page,
}) => {
  await openCachedClass(page);
  const shown = await page.locator(".answers").innerText();
  await page.evaluate(() => caches.delete("redpencil-packs"));
  await page.route("**/packs/**/*.bin", (route) => route.abort());
  await page.reload();
  await ready(page);
  expect(await page.locator(".answers").innerText()).toBe(shown);

  await entries(page, { build: "older" });
  await page.reload();
  await expect(page.locator("rp-reading-progress").getByRole("button", { name: "Try again" })).toBeVisible();
});

test("a stored pack is loaded while a file is being chosen, and none is downloaded unasked", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/packs/") && fetched.push(request.url().split("/").pop()));
  await page.goto("./", { waitUntil: "networkidle" });
  expect(fetched).toEqual([]);

  await openCachedClass(page);
  await page.goto("about:blank");
  fetched.length = 0;
  await page.goto("./");
  await expect.poll(() => page.workers().length).toBe(2);
  await expect.poll(() => fetched).toEqual(["pack.json"]);
});

test("what was worked out is deleted with its project", async ({ page }) => {
  await openCachedClass(page);
  await page.getByRole("button", { name: "All projects" }).click();
  await page.getByRole("button", { name: "Delete Quiz" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByText("Projects that you start are saved")).toBeVisible();
  expect(await entries(page)).toBe(0);
});

test("the cache gives up its space to a mark", async ({ page }) => {
  await openCachedClass(page);
  await page.evaluate(() => {
    const { add, clear } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.clear = function () {
      IDBObjectStore.prototype.add = add;
      return clear.call(this);
    };
  });
  await give(page, 2, 1);
  await saved(page, "1/5");
  expect(await entries(page)).toBe(0);
});
