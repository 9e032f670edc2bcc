import { createReadStream, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { offlineFile } from "../../hosts/offline-file.ts";
import { ANSWERS, classCsv, download, give, importClass, ready, saved } from "../desk/desk.ts";
import { watchForTrouble, watchRequests } from "./watch.ts";

const UNFILED = "not yet in a project file";
const ENGLISH = classCsv(["Lower density", "Ice isn't less dense than water", "Cold"], "Ice: less dense than water", 2);

async function open(context, name) {
  const page = await context.newPage();
  await page.goto(await offlineFile(name));
  return page;
}

async function markOne(page, csv = ENGLISH) {
  await importClass(page, csv, "Secret quiz.csv");
  await ready(page);
  await give(page, 0, 2);
  await saved(page, "1/");
}

const warnsOnClosing = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function usePassphrase(page, offer, ...typed) {
  if (offer) await page.getByRole("button", { name: offer }).click();
  for (const [index, text] of typed.entries()) await page.locator("input[type=password]").nth(index).fill(text);
  await page.keyboard.press("Enter");
}

/** Another file on the same computer. */
async function neighbour(context) {
  const path = test.info().outputPath("neighbour.html");
  await writeFile(path, "<!doctype html><title>Neighbour</title>");
  const page = await context.newPage();
  await page.goto(pathToFileURL(path).href);
  return page;
}

async function everythingStored() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const found = { local: { ...localStorage }, caches: await caches.keys() };
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames)
      found[store] = await done(database.transaction(store).objectStore(store).getAll());
    database.close();
  }
  return found;
}

test("the English file grades, compares and classifies without any request", async ({ page, context }) => {
  const [trouble, requests, address] = [watchForTrouble(page), watchRequests(context), await offlineFile("en")];
  await context.setOffline(true);
  await page.goto(address);
  await expect(page.getByRole("navigation", { name: "Pages" }).getByRole("link")).toHaveText([
    "Grade",
    "Compare",
    "Classify",
    "Lesson",
  ]);
  await importClass(page, ENGLISH);
  await ready(page);
  await expect(page.locator(".answer", { hasText: "isn't" })).toContainText("Contradiction");

  await page.getByRole("link", { name: "Compare" }).click();
  await expect(page.locator("rp-stepper rp-matrix .shades")).toBeVisible();
  await page.getByRole("link", { name: "Classify" }).click();
  await page
    .getByRole("button", { name: /sample/i })
    .first()
    .click();
  await page.getByRole("button", { name: /^Train/ }).click();
  await expect(page.locator("rp-predictions tbody tr").first()).toBeVisible({ timeout: 150_000 });

  await page.getByRole("link", { name: "Grade" }).click();
  await page.getByRole("button", { name: "All projects" }).click();
  await importClass(page);
  await expect(page.getByRole("alert").filter({ hasText: "open redpencil-multilingual.html" })).toBeVisible();
  expect(requests).toEqual([address]);
  expect(trouble).toEqual([]);
});

test("the multilingual file stores nothing readable, and a passphrase outlasts the tab", async ({ context }) => {
  const requests = watchRequests(context);
  const page = await open(context, "multilingual");
  page.on("dialog", (dialog) => dialog.accept());
  await markOne(page, classCsv());
  await page.reload();
  await saved(page, "1/");
  await expect(page.getByText(UNFILED)).toBeVisible();

  await usePassphrase(page, "Keep it with a passphrase", "correct horse", "correct house");
  await expect(page.getByText("The two are not the same.")).toBeVisible();
  await usePassphrase(page, undefined, "correct horse", "correct horse");
  await expect(page.getByRole("button", { name: "Keep it with a passphrase" })).toHaveCount(0);
  const keys = await page.evaluate(() =>
    Object.keys(sessionStorage)
      .filter((name) => name.includes(".key."))
      .map((name) => sessionStorage[name]),
  );
  await page.close();

  const stored = await (await neighbour(context)).evaluate(everythingStored);
  expect([keys.length, stored.projects.length, stored.caches.length]).toEqual([1, 1, 0]);
  expect(stored.entries, "the grader's cache is unsealed").toBeUndefined();
  const readable = JSON.stringify(stored) + stored.records.map((record) => Buffer.from(record, "base64")).join();
  for (const secret of ["Secret quiz", "correct horse", ...ANSWERS, ...keys]) expect(readable).not.toContain(secret);

  const later = await open(context, "multilingual");
  await expect(later.getByText("One project is kept under a passphrase")).toBeVisible();
  await expect(later.getByText("Secret quiz")).toHaveCount(0);
  await usePassphrase(later, "Enter the passphrase", "wrong horse");
  await expect(later.getByText("opens none of the projects")).toBeVisible();
  await usePassphrase(later, undefined, "correct horse");
  await later.getByRole("link", { name: "Secret quiz" }).click();
  await saved(later, "1/5");

  await later.getByRole("button", { name: "All projects" }).click();
  await importClass(
    later,
    classCsv(["It is less dense than the water that it is in."], "The ice is less dense than the water."),
  );
  await ready(later);
  await expect(later.locator(".answer .suggested")).toHaveCount(1);
  expect(requests.filter((address) => !address.startsWith("file:"))).toEqual([]);
});

test("it warns until the marks are in a project file, which is a download where there is no picker", async ({
  context,
}) => {
  await context.addInitScript(() => delete window.showSaveFilePicker);
  const page = await open(context, "en");
  expect(await warnsOnClosing(page)).toBe(false);
  await markOne(page);
  await page.getByRole("button", { name: "All projects" }).click();
  await expect(page.getByText(`One project has marks that are ${UNFILED}`)).toBeVisible();
  expect(await warnsOnClosing(page)).toBe(true);

  await page.getByRole("link", { name: "Secret quiz" }).click();
  await ready(page);
  const file = JSON.parse(await download(page, "Save to a project file"));
  expect(file.project.questions[0].answers[0].marking.mark.value).toBe(2);
  await expect(page.getByText(UNFILED)).toHaveCount(0);
  expect(await warnsOnClosing(page)).toBe(false);

  const otherTab = await open(context, "en");
  await expect(otherTab.getByText("Projects that you start")).toBeVisible();
});

test("with a picker every mark goes to the file, and a failed write is announced", async ({ context }) => {
  await context.addInitScript(() => {
    const write = (text) =>
      window.isUnplugged ? Promise.reject(new Error("gone")) : Object.assign(window, { written: text });
    window.showSaveFilePicker = async () => ({
      name: "stick.redpencil",
      createWritable: () => ({ write, close() {} }),
    });
  });
  const page = await open(context, "en");
  const marksInFile = () =>
    page.evaluate(() =>
      JSON.parse(window.written ?? "{}").project?.questions[0].answers.map(
        ({ marking }) => marking.mark?.value ?? null,
      ),
    );
  await markOne(page);
  await page.getByRole("button", { name: "Save to a project file" }).click();
  await expect(page.getByText("Every change is saved to stick.redpencil")).toBeVisible();
  await give(page, 2, 0);
  await expect.poll(marksInFile).toEqual([2, null, 0]);
  await expect.poll(() => warnsOnClosing(page)).toBe(false);

  await page.evaluate(() => Object.assign(window, { isUnplugged: true }));
  await give(page, 1, 1);
  await expect(page.getByText("could not be written")).toBeVisible();
  expect(await warnsOnClosing(page)).toBe(true);
});

test("a project sealed in format 1 opens with its passphrase", async ({ context }) => {
  const fixture = JSON.parse(readFileSync("tests/fixtures/offline/sealed-v1.json", "utf8"));
  const page = await open(context, "en");
  await expect(page.getByText("Projects that you start")).toBeVisible();
  await page.evaluate(async ({ local, projects: [project], records }) => {
    Object.assign(localStorage, local);
    const opening = indexedDB.open("redpencil-offline");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction(["projects", "records"], "readwrite");
    writing.objectStore("projects").put(project);
    for (const [index, record] of records.entries()) writing.objectStore("records").put(record, [project.id, index]);
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, fixture);
  await page.reload();
  await usePassphrase(page, "Enter the passphrase", "correct horse");
  await page.getByRole("link", { name: "Secret quiz" }).click();
  await saved(page, "1/");
});

test("a file that was cut short says so", async ({ page }) => {
  const path = test.info().outputPath("cut-short.html");
  await writeFile(path, createReadStream(new URL(await offlineFile("en")), { end: 3e6 }));
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("alert").first()).toContainText("not copied to its end");
});
