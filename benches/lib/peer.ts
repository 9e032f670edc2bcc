/** onnxruntime-web, with a q8 export of a pack's model. */
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { basename, join } from "node:path";
import type { Page } from "@playwright/test";
import type * as Ort from "onnxruntime-web";
import type { PackName } from "../../pkg/engine.js";
import { ROOT } from "../../scripts/lib/commands.ts";
import { q8Model } from "./peer-files.ts";
import type { TimePeer } from "./race.ts";

const RUNTIME = join(ROOT, "node_modules", "onnxruntime-web", "dist");

/** Serves the peer with the headers that its threads need. */
export async function servePeer(pack: PackName): Promise<Server> {
  const model = await q8Model(pack);
  const server = createServer((request, response) => {
    const name = basename(request.url ?? "");
    const file = name === "model.onnx" ? model : join(RUNTIME, name);
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    response.setHeader(
      "Content-Type",
      name === "" ? "text/html" : name.endsWith(".wasm") ? "application/wasm" : "text/javascript",
    );
    response.end(name !== "" && existsSync(file) ? readFileSync(file) : "");
  });
  return new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server)));
}

export async function startPeer(page: Page, threads: number): Promise<TimePeer> {
  const peer = await page.evaluateHandle(async (threads) => {
    const ort: typeof Ort = await import(`${location.origin}/ort.wasm.min.mjs`);
    ort.env.wasm.numThreads = threads;
    return { ort, session: await ort.InferenceSession.create("model.onnx") };
  }, threads);
  return (batches) =>
    peer.evaluate(async ({ ort, session }, batches) => {
      const start = performance.now();
      for (const rows of batches) {
        const shape = [rows.length, rows[0]?.length ?? 0] as const;
        const [tokens, mask, types] = [0, 1, 2].map(() => new BigInt64Array(shape[0] * shape[1])) as [
          BigInt64Array,
          BigInt64Array,
          BigInt64Array,
        ];
        for (const [index, row] of rows.entries()) {
          tokens.set(row.map(BigInt), index * shape[1]);
          mask.fill(1n, index * shape[1], index * shape[1] + row.length);
        }
        await session.run({
          input_ids: new ort.Tensor(tokens, shape),
          attention_mask: new ort.Tensor(mask, shape),
          token_type_ids: new ort.Tensor(types, shape),
        });
      }
      return performance.now() - start;
    }, batches);
}
