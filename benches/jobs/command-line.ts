/** The command line, from its start to its exit, on two threads. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/commands.ts";
import { COMMAND_LINE } from "../../scripts/lib/product.ts";
import type { Cell, Figures } from "./cells.ts";
import { classFile, trainingFile, VIEWS } from "./material.ts";

const FOLDER = join(ROOT, "target", "bench");

function time(command: string, contents: string, ...options: string[]): number {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, "job.csv"), contents);
  const started = performance.now();
  execFileSync(COMMAND_LINE, [command, "job.csv", "--out", "job.xlsx", ...options], {
    cwd: FOLDER,
    env: { ...process.env, RAYON_NUM_THREADS: "2" },
    stdio: "pipe",
  });
  return performance.now() - started;
}

/** For the `taught` job, a fifth of the answers come with marks. */
export async function marking(cell: Cell): Promise<Figures> {
  return { "`grade`, file to workbook": time("grade", classFile(cell, cell.job === "taught" ? cell.size / 5 : 0)) };
}

export async function training(cell: Cell): Promise<Figures> {
  const options = cell.job === "classify" ? ["--model", "mvca", "--views", VIEWS.join(",")] : [];
  return { [`\`${cell.job}\`, file to workbook`]: time(cell.job, trainingFile(cell), ...options) };
}
