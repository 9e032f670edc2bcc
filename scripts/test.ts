import { ensureChromium } from "./lib/chromium.ts";
import { announce, run, runPackage } from "./lib/commands.ts";
import { buildProduct } from "./lib/product.ts";
import { ensureLinters, WASM_TARGET } from "./lib/toolchain.ts";
import { WASM_BUILDS } from "./lib/wasm.ts";

function clippy(...flags: string[]): void {
  run("cargo", ["clippy", "--locked", "--release", ...flags, "--", "--deny", "warnings"]);
}

await buildProduct();
ensureLinters();
ensureChromium();

announce("Linting Rust");
run("cargo", ["fmt", "--all", "--check"]);
clippy("--workspace", "--all-targets");
for (const { features } of Object.values(WASM_BUILDS)) clippy("--lib", "--target", WASM_TARGET, ...features);

announce("Linting and type-checking TypeScript");
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);

announce("Running the Rust tests");
run("cargo", ["test", "--locked", "--release"]);

announce("Running the browser tests");
runPackage("@playwright/test/cli.js", ["test"], { REDPENCIL_BUNDLED: "1" });
