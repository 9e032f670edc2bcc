import { existsSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer } from "vite";
import { ROOT } from "../../scripts/lib/commands.ts";
import { DIST } from "../../scripts/lib/files.ts";
import { buildTypes } from "../../scripts/lib/types.ts";
import { staticHost } from "../hosts/static-host.ts";
import {
  cargoInstall,
  copyOfExamples,
  expectCommandLineExampleGrades,
  expectNodeExampleGrades,
  expectRightAboveWrong,
  runIn,
} from "./consumer.ts";

let examples: string;

test.beforeAll(() => {
  test.setTimeout(300_000);
  if (!existsSync(join(DIST, "types"))) buildTypes();
  examples = copyOfExamples();
  const [{ filename }] = JSON.parse(runIn(ROOT, ["npm", "pack", "--json", "--pack-destination", examples]));
  const install = ["npm", "install", "--offline", "--no-audit", "--cache", join(examples, "cache")];
  runIn(join(examples, "node"), [...install, join(examples, filename)]);
  // One install serves all, since unpacking the packs is slow.
  for (const name of ["page", "widget", "vite"])
    symlinkSync(join(examples, "node/node_modules"), join(examples, name, "node_modules"), "junction");
});

test.afterAll(() => rmSync(examples, { recursive: true, force: true }));

async function expectPageGrades(page, address) {
  await page.goto(address);
  await expect(page.locator("output")).toHaveText(/^[\d.]+, [\d.]+$/);
  expectRightAboveWrong((await page.locator("output").textContent()).split(", ").map(Number));
}

test("the package has every pack, and neither the site nor the offline files", () => {
  const installed = join(examples, "node/node_modules/redpencil/dist");
  expect(readdirSync(join(installed, "packs")).sort()).toEqual(["en", "en-nli", "multilingual"]);
  expect(readdirSync(installed).filter((name) => ["offline", "assets", "index.html"].includes(name))).toEqual([]);
});

test("the Node example grades", () => expectNodeExampleGrades(examples));

test("the plain page grades", async ({ page }) => {
  const host = await staticHost({ folder: join(examples, "page") });
  await expectPageGrades(page, host.url).finally(host.stop);
});

test("the widget example checks an answer", async ({ page }) => {
  const host = await staticHost({ folder: join(examples, "widget") });
  await page.goto(host.url);
  await page.getByRole("textbox").fill("Metal conducts heat better than wood.");
  await page.getByRole("button").click();
  await expect(page.getByText("Key point 1: covered")).toBeVisible();
  host.stop();
});

test("the Vite example grades when built", async ({ page }) => {
  await build({ root: join(examples, "vite"), configFile: false, logLevel: "error" });
  const host = await staticHost({ folder: join(examples, "vite/dist") });
  await expectPageGrades(page, host.url).finally(host.stop);
});

test("the Vite example grades in development", async ({ page }) => {
  // The shared node_modules is outside the example's own folder.
  const server = { host: "127.0.0.1", fs: { allow: [examples] } };
  const vite = await (
    await createServer({ root: join(examples, "vite"), configFile: false, logLevel: "error", server })
  ).listen();
  await expectPageGrades(page, vite.resolvedUrls.local[0]).finally(() => vite.close());
});

test("the types compile by themselves, with library checks on", () => {
  const options = ["--noEmit", "--strict", "--module", "preserve", "--target", "es2022", "--lib", "esnext,dom"];
  const compiler = [process.execPath, join(ROOT, "node_modules/typescript/bin/tsc")];
  expect(runIn(join(examples, "vite"), [...compiler, ...options, "main.ts"])).toBe("");
});

test("the command line installs from a path and grades", () => {
  test.setTimeout(900_000);
  cargoInstall(examples, ["--path", ROOT]);
  expectCommandLineExampleGrades(examples, { REDPENCIL_PACKS: join(ROOT, "packs") });
});
