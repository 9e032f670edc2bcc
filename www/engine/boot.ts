/** Starts the engine while the page is still loading, or says at once that this browser cannot run it. */
import { showNotice } from "../site/notices.ts";
import { explainEngineError } from "./errors.ts";
import { engine } from "./site-engine.ts";
import { isCapable } from "./wasm-features.ts";

if (isCapable()) {
  // If it cannot start, whatever needs it will try again and say so.
  engine()
    .kernel()
    .catch(() => {});
} else {
  showNotice("no-simd", { tone: "error", content: () => explainEngineError({ detail: { code: "no-simd" } }) ?? "" });
}
