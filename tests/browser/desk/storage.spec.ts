import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { choose, download, give, importClass, markOf, openClass, ready, saved, storedMarks, tab } from "./desk.ts";

const fixture = (name) => readFileSync(new URL(`../../fixtures/desk/${name}`, import.meta.url), "utf8");

test("a reload, a dead worker and a closed tab lose no mark that was shown as saved", async ({ page, context }) => {
  await openClass(page);
  await give(page, 2, 1);
  await saved(page, "1/5");
  await page.reload();
  await ready(page);
  await give(page, 3, 2);
  await saved(page, "2/5");

  for (const worker of page.workers()) worker.evaluate(() => self.close()).catch(() => {});
  await expect(page.locator(".message")).toContainText("restarted");
  await ready(page);
  await give(page, 4, 3);
  await saved(page, "3/5");
  await page.close();

  const next = await context.newPage();
  await next.goto("./");
  await next.getByRole("link", { name: /Quiz\s+3 of 5 marked/ }).click();
  expect(await storedMarks(next)).toEqual([null, null, 1, 2, 3]);
});

test("two tabs do not overwrite each other, even if neither hears of the other", async ({ page, context }) => {
  await openClass(page);
  await saved(page, "0/5");
  const deaf = await context.newPage();
  await deaf.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await deaf.goto(page.url());
  await ready(deaf);

  await give(page, 2, 1);
  await saved(page, "1/5");
  await give(deaf, 2, 3);
  await expect(deaf.locator(".message")).toContainText("Another tab changed the same thing first");
  await expect(markOf(deaf, 2)).toHaveText("1");
  await give(deaf, 3, 2);
  await expect(markOf(page, 3)).toHaveText("2");
  await page.reload();
  expect(await storedMarks(page)).toEqual([null, null, 1, 2, null]);
});

test("full storage is said at once with the project file offered, and saving resumes when there is room", async ({
  page,
}) => {
  await openClass(page);
  await page.evaluate(() => {
    const add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { add }) && undefined;
  });
  await give(page, 2, 1);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.locator(".save-state")).toHaveText("Not saved");
  expect(await download(page, "Save project file")).toContain('"value":1.0');

  await page.evaluate(() => window.makeRoom());
  await page.getByRole("button", { name: "Try again" }).click();
  await saved(page, "1/5");
  await page.reload();
  await saved(page, "1/5");
});

test("refused storage is said before and after a class is opened", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("does not let Redpencil store");
  await importClass(page, "answer\nrain");
  await expect(page.getByRole("alert")).toContainText("refuses to store");
  expect(await download(page, "Save project file")).toContain("rain");
});

test("a project file opens; a damaged or newer one is refused by name and leaves it alone", async ({ page }) => {
  const file = fixture("version-1.redpencil");
  await page.goto("./");
  await choose(page, "Open a project file", "good.redpencil", file);
  await tab(page, "Export");
  await choose(page, "Open a project file", "cut.redpencil", file.slice(0, 300));
  await expect(page.locator(".message")).toContainText("“cut.redpencil” was not opened. The project is damaged");
  await choose(page, "Open a project file", "next.redpencil", file.replace('"version":1', '"version":2'));
  await expect(page.locator(".message")).toContainText("“next.redpencil” was not opened. It was saved by a newer");
  expect(await download(page, "Save project file")).toBe(file.trim());
});

test("a version 1 database opens, and a deleted project is gone for good", async ({ page }) => {
  const records = fixture("version-1-journal.jsonl").trim().split("\n");
  const label = JSON.stringify({ name: "Invented class", answers: 5, marked: 2, changed: 0 });
  const inDatabase = (records) =>
    page.evaluate(
      async ([records, label]) => {
        const done = (request) =>
          new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
        const transaction = (await done(indexedDB.open("redpencil", 1))).transaction(
          ["projects", "records"],
          "readwrite",
        );
        if (records.length > 0) transaction.objectStore("projects").put({ id: "old", label, length: records.length });
        for (const [index, record] of records.entries()) transaction.objectStore("records").put(record, ["old", index]);
        return done(transaction.objectStore("records").count());
      },
      [records, label],
    );
  await page.goto("./");
  await expect(page.getByText("Projects that you start are saved")).toBeVisible();
  await inDatabase(records);
  await page.goto("./#/grade/old");
  expect(await storedMarks(page)).toEqual([2, 0.5, null]);

  await page.getByRole("button", { name: "All projects" }).click();
  await page.getByRole("button", { name: "Delete Invented class" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await expect(page.getByText("Projects that you start are saved")).toBeVisible();
  expect(await inDatabase([])).toBe(0);
});
