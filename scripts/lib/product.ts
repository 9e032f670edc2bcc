import { join } from "node:path";
import { buildBundles } from "./bundles.ts";
import { announce, builtProgram, ROOT, run } from "./commands.ts";
import { ensureToolchain } from "./toolchain.ts";
import { buildWasm } from "./wasm.ts";

export const COMMAND_LINE = builtProgram("release", "redpencil");

/** The command line and the packs, skipping whatever is up to date. */
export function buildCommandLine(): void {
  ensureToolchain();
  announce("Building the command line");
  run("cargo", ["build", "--locked", "--release"]);
  announce("Checking the model packs");
  run(COMMAND_LINE, ["pack", "--packs", join(ROOT, "packs")]);
}

export async function buildProduct(): Promise<void> {
  buildCommandLine();
  buildWasm();
  await buildBundles();
}
