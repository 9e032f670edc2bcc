import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, builtProgram, ROOT, run } from "./commands.ts";
import { WASM_TARGET } from "./toolchain.ts";

/** Each build's Cargo flags. The two encoders share one name inside, so that one set of bindings serves both. */
export const WASM_BUILDS = {
  engine: { flags: [], folder: "pkg", name: "engine" },
  encoder: { flags: ["--no-default-features"], folder: "pkg", name: "encoder" },
  encoder_relaxed: {
    flags: ["--no-default-features", "--features", "relaxed-simd"],
    folder: "pkg/relaxed",
    name: "encoder",
  },
} satisfies Record<string, { flags: string[]; folder: string; name: string }>;

export type WasmBuild = keyof typeof WASM_BUILDS;

export function wasmFile(build: WasmBuild): string {
  const { folder, name } = WASM_BUILDS[build];
  return join(ROOT, folder, `${name}_bg.wasm`);
}

export function hashOf(path: string): string {
  return createHash("sha256").update(readFileSync(path)).digest("hex");
}

export function buildWasm(builds = Object.keys(WASM_BUILDS) as WasmBuild[]): void {
  announce("Building the bindings tool");
  run("cargo", ["build", "--locked", "--package", "bindgen", "--examples", "--profile", "tool"]);
  for (const build of builds) {
    const { flags, folder, name } = WASM_BUILDS[build];
    announce(`Building the wasm ${build.replace("_", ", ")}`);
    // One folder for all three would make each overwrite the last, and so rebuild every time.
    const target = build === "engine" ? join(ROOT, "target") : join(ROOT, "target", build);
    const library = ["--locked", "--lib", "--crate-type", "cdylib", "--profile", "wasm", "--target", WASM_TARGET];
    // Loop strength reduction turns the constant offsets of wasm loads into additions, which slows the inner loop.
    const tuning = build === "engine" ? [] : ["--", "-C", "llvm-args=-disable-lsr"];
    run("cargo", ["rustc", ...library, "--target-dir", target, ...flags, ...tuning]);

    const compiled = join(target, WASM_TARGET, "wasm", "redpencil.wasm");
    const stamp = `${wasmFile(build)}.source`;
    if (existsSync(wasmFile(build)) && existsSync(stamp) && readFileSync(stamp, "utf8") === hashOf(compiled)) continue;
    run(builtProgram("tool/examples", "bindgen"), [compiled, folder, name]);
    writeFileSync(stamp, hashOf(compiled));
  }
}
