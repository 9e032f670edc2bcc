import { readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { ROOT } from "../../scripts/lib/commands.ts";
import { ensureToolchain } from "../../scripts/lib/toolchain.ts";
import {
  cargoInstall,
  copyOfExamples,
  expectCommandLineExampleGrades,
  expectNodeExampleGrades,
  runIn,
} from "../package/consumer.ts";

let examples: string;

test.beforeEach(() => {
  ensureToolchain();
  examples = copyOfExamples();
});

test.afterEach(() => rmSync(examples, { recursive: true, force: true }));

/** A clone of the last commit, in which the named folders lead to the checkout's. */
function repository(shared = []) {
  const clone = join(examples, "clone");
  runIn(examples, ["git", "clone", "--quiet", ROOT, clone]);
  for (const name of shared) symlinkSync(realpathSync(join(ROOT, name)), join(clone, name));
  runIn(clone, ["git", "add", "--force", "."]);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  runIn(clone, ["git", ...author, "commit", "--allow-empty", "--message", "Share what is already built"]);
  return pathToFileURL(clone).href;
}

test("the package installs from a git URL and grades", () => {
  const address = `git+${repository(["target", "packs"])}`;
  runIn(join(examples, "node"), ["npm", "install", "--allow-git=all", "--no-audit", address]);
  expectNodeExampleGrades(examples);
});

test("the command line installs from a git URL, and makes only the packs that it needs", () => {
  cargoInstall(examples, ["--git", repository()]);
  // The cache folder is under one or the other, depending on the system.
  const home = { HOME: examples, XDG_CACHE_HOME: join(examples, "Library/Caches") };
  expectCommandLineExampleGrades(examples, home);
  expect(readdirSync(join(home.XDG_CACHE_HOME, "redpencil/packs")).sort()).toEqual(["en", "en-nli"]);
});
