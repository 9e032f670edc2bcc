import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, builtProgram, output, ROOT, run } from "./commands.ts";
import { filesIn } from "./files.ts";
import { WASM_TARGET } from "./toolchain.ts";

interface Build {
  features: string[];
  /** For the crate itself; Cargo.toml has the libraries'. */
  tuning: string[];
  /** Builds that have the same libraries share one. */
  targetFolder: string;
  folder: string;
  name: string;
}

/**
 * Loop strength reduction turns the constant offsets of wasm loads into additions, which slows the inner loop. Any
 * order but the source's leaves that loop too few registers.
 */
const FOR_KERNELS = ["-Copt-level=3", "-Cllvm-args=-disable-lsr -pre-RA-sched=source"];
/**
 * Browsers compile a function whole, when it is first called and again if any part is hot, so large ones slow the start.
 * LLVM has no limit for inlining a function with one caller; raising every other cost and limit tenfold makes one.
 */
const SMALL_FUNCTIONS = [
  "-inline-instr-cost=50 -inline-call-penalty=250 -inline-threshold=500 -inlinehint-threshold=1500",
  "-inline-cold-callsite-threshold=300 -unroll-runtime=false -unroll-allow-partial=false",
].map((settings) => `-Cllvm-args=${settings}`);

/** The two encoders share one name inside, so that one set of bindings serves both. */
export const WASM_BUILDS = {
  engine: {
    features: [],
    tuning: ["-Copt-level=3", ...SMALL_FUNCTIONS],
    targetFolder: "target",
    folder: "pkg",
    name: "engine",
  },
  sheets: {
    features: ["--features", "sheets-module"],
    tuning: SMALL_FUNCTIONS,
    targetFolder: "target",
    folder: "pkg",
    name: "sheets",
  },
  encoder: {
    features: ["--no-default-features"],
    tuning: FOR_KERNELS,
    targetFolder: "target/encoder",
    folder: "pkg",
    name: "encoder",
  },
  encoder_relaxed: {
    features: ["--no-default-features", "--features", "relaxed-simd"],
    tuning: FOR_KERNELS,
    targetFolder: "target/encoder_relaxed",
    folder: "pkg/relaxed",
    name: "encoder",
  },
} satisfies Record<string, Build>;

export type WasmBuild = keyof typeof WASM_BUILDS;

export function wasmFile(build: WasmBuild): string {
  const { folder, name } = WASM_BUILDS[build];
  return join(ROOT, folder, `${name}_bg.wasm`);
}

export function hashOf(path: string): string {
  return createHash("sha256").update(readFileSync(path)).digest("hex");
}

/** Stands for all that the wasm is made from. Cargo alone would compile again whenever builds share a folder. */
function sourcesStamp(): string {
  const settings = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/lib/wasm.ts"];
  const sources = ["src", "scripts/bindgen"].flatMap((top) => filesIn(join(ROOT, top)).map((path) => join(top, path)));
  const variables = Object.entries(process.env).filter(([name]) => /^(CARGO_PROFILE_|RUSTFLAGS)/.test(name));
  const hashes = [...settings, ...sources].map((path) => [path, hashOf(join(ROOT, path))]);
  return JSON.stringify([output("rustc", ["--version"]), variables.sort(), hashes]);
}

export function buildWasm(builds = Object.keys(WASM_BUILDS) as WasmBuild[]): void {
  announce("Building the bindings tool");
  run("cargo", ["build", "--locked", "--package", "bindgen", "--examples", "--profile", "tool"]);
  const sources = sourcesStamp();
  for (const build of builds) {
    const stamp = `${wasmFile(build)}.source`;
    if (existsSync(wasmFile(build)) && existsSync(stamp) && readFileSync(stamp, "utf8") === sources) continue;
    announce(`Building the wasm ${build.replace("_", ", ")}`);
    const { features, tuning, targetFolder, folder, name } = WASM_BUILDS[build];
    const library = ["--locked", "--lib", "--crate-type", "cdylib", "--profile", "wasm", "--target", WASM_TARGET];
    run("cargo", ["rustc", ...library, "--target-dir", targetFolder, ...features, "--", ...tuning]);
    const compiled = join(targetFolder, WASM_TARGET, "wasm", "redpencil.wasm");
    run(builtProgram("tool/examples", "bindgen"), [compiled, folder, name]);
    writeFileSync(stamp, sources);
  }
}
