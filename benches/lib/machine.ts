import { cpus } from "node:os";
import { type Browser, chromium } from "@playwright/test";
import { findChromium } from "../../scripts/lib/chromium.ts";
import { output } from "../../scripts/lib/commands.ts";
import { markdownTable } from "../../scripts/lib/markdown.ts";

export function describeProcessor(): string {
  const details = output("cat", ["/proc/cpuinfo"]) ?? "";
  const field = (name: string): string | undefined => details.match(new RegExp(`^${name}\\s*: (.*)$`, "m"))?.[1];
  const family = field("cpu family") ? `, family ${field("cpu family")} model ${field("model")}` : "";
  const vnni = field("flags") ? `, ${field("flags")?.includes("avx_vnni") ? "with" : "without"} AVX-VNNI` : "";
  return `${cpus()[0]?.model.trim()}${family}${vnni}, ${cpus().length} cores`;
}

/** On Linux, the processes that `start` makes are held to `cores`, so that their helper threads count too. */
export async function heldTo<T>(cores: number, start: () => T | Promise<T>): Promise<T> {
  const pid = String(process.pid);
  const usual = output("taskset", ["-pc", pid])?.split(": ")[1];
  if (usual) output("taskset", ["-pc", `0-${cores - 1}`, pid]);
  try {
    return await start();
  } finally {
    if (usual) output("taskset", ["-pc", usual, pid]);
  }
}

export function launchOn(cores: number, args: string[] = []): Promise<Browser> {
  return heldTo(cores, () => chromium.launch({ executablePath: findChromium(), args }));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function printTable(header: string[], rows: string[][]): void {
  console.log(markdownTable(header, rows));
}
