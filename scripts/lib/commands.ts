import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PROGRAM_SUFFIX = process.platform === "win32" ? ".exe" : "";

export function announce(step: string): void {
  console.log(`▸ ${step}`);
}

/** Ends the script with a message instead of a stack trace. */
export function giveUp(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the project's root, and ends the script if it fails. */
export function run(program: string, parameters: string[], environment: NodeJS.ProcessEnv = {}): void {
  const { status, error } = spawnSync(program, parameters, {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, ...environment },
  });
  if (status !== 0) giveUp(`Failed: ${program} ${parameters.join(" ")}${error ? ` (${error.message})` : ""}`);
}

/** Runs a script from node_modules through Node, which needs no shell on Windows. */
export function runPackage(script: string, parameters: string[], environment: NodeJS.ProcessEnv = {}): void {
  run(process.execPath, [join(ROOT, "node_modules", script), ...parameters], environment);
}

/** What a program prints, or undefined if it fails. */
export function output(program: string, parameters: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, parameters, { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28 });
  return status === 0 ? stdout.trim() : undefined;
}

export function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, program + PROGRAM_SUFFIX)).find((path) => existsSync(path));
}

export function builtProgram(profile: string, name: string): string {
  return join(ROOT, "target", profile, name + PROGRAM_SUFFIX);
}
