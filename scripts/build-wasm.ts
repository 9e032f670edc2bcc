/** Rebuilds pkg/ alone, for use beside `npx vite`. Name builds to make only those. */
import { ensureToolchain } from "./lib/toolchain.ts";
import { buildWasm, type WasmBuild } from "./lib/wasm.ts";

const named = process.argv.slice(2) as WasmBuild[];
ensureToolchain();
buildWasm(named.length > 0 ? named : undefined);
