import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { announce, giveUp, onPath, output, ROOT, run } from "./commands.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

function hasWasmTarget(): boolean {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

/** Puts a Rust that can build wasm on this process's PATH: the installed one, else conda-forge's, else rustup's. */
export function ensureToolchain(): void {
  // The scripts and the docs expect the programs in target/.
  process.env.CARGO_TARGET_DIR = join(ROOT, "target");
  if (hasWasmTarget()) return;
  if (onPath("micromamba")) {
    const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "redpencil", "rust");
    process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
    if (hasWasmTarget()) return;
    announce(`Installing Rust ${CONDA_RUST} with the wasm target into ${prefix}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  } else if (onPath("rustup")) {
    announce("Adding Rust's wasm target");
    run("rustup", ["target", "add", WASM_TARGET]);
  } else {
    giveUp(`Rust's ${WASM_TARGET} target is missing. Install it, or install rustup (https://rustup.rs).`);
  }
}

export function ensureLinters(): void {
  if (output("cargo", ["clippy", "--version"]) && output("cargo", ["fmt", "--version"])) return;
  announce("Adding clippy and rustfmt");
  run("rustup", ["component", "add", "clippy", "rustfmt"]);
}
