/** What both the package's tests and the slower install tests do outside the checkout. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "../../scripts/lib/commands.ts";

/** A new folder that holds a copy of examples/. */
export function copyOfExamples() {
  const folder = mkdtempSync(join(tmpdir(), "redpencil-examples-"));
  cpSync(join(ROOT, "examples"), folder, { recursive: true });
  return folder;
}

/** Runs a program as a user would, without what `npm test` tells its children about the checkout. */
export function runIn(cwd, [program, ...parameters], environment = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...environment };
  return execFileSync(program, parameters, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
}

export function expectNodeExampleGrades(examples) {
  const lines = runIn(join(examples, "node"), [process.execPath, "grade.mjs"]).trim().split("\n");
  expect(lines).toHaveLength(2);
  expectRightAboveWrong(lines.map(Number.parseFloat));
}

/** Shares the checkout's target folder, so that nothing is compiled twice. */
export function cargoInstall(examples, source) {
  const options = ["--locked", "--root", examples, "--target-dir", join(ROOT, "target")];
  runIn(examples, ["cargo", "install", ...options, ...source]);
}

export function expectCommandLineExampleGrades(examples, environment) {
  const command = [join(examples, "bin/redpencil"), "grade", "class.csv"];
  const [header, ...rows] = runIn(join(examples, "command-line"), command, environment).trim().split(/\r?\n/);
  const column = header.split(",").indexOf("suggested");
  expectRightAboveWrong(rows.map((row) => Number.parseFloat(row.split(",")[column])));
}

/** Every example has a right answer and then a wrong one. */
export function expectRightAboveWrong([right, wrong]) {
  expect(right).toBeGreaterThan(wrong);
}
