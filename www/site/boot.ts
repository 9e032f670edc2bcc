/** Starts the engine while the page is still loading, or says at once that this browser cannot run it. */

import { explainEngineError } from "../engine/errors.ts";
import { engine } from "../engine/site-engine.ts";
import { isCapable } from "../engine/wasm-features.ts";
import { showNotice } from "./notices.ts";

if (isCapable()) {
  // If it cannot start, whatever needs it will try again and say so.
  engine()
    .kernel()
    .catch(() => {});
} else {
  showNotice("no-simd", { tone: "error", content: () => explainEngineError({ detail: { code: "no-simd" } }) ?? "" });
}
