/** Says at once, before anyone has prepared a class, that this browser cannot run the engine. */
import { showNotice } from "../site/notices.ts";
import { explainEngineError } from "./errors.ts";
import { isCapable } from "./wasm-features.ts";

if (!isCapable()) {
  showNotice("no-simd", { tone: "error", content: () => explainEngineError({ detail: { code: "no-simd" } }) ?? "" });
}
