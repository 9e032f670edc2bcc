/** onnxruntime-web with the usual q8 export of the `en` pack's model. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { basename, join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import type { Page } from "@playwright/test";
import type * as Ort from "onnxruntime-web";
import { announce, giveUp, ROOT } from "../../scripts/lib/commands.ts";

const MODEL = "Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9";
const FOLDER = join(ROOT, "target", "peer");
const RUNTIME = join(ROOT, "node_modules", "onnxruntime-web", "dist");

async function modelFile(path: string): Promise<string> {
  const file = join(FOLDER, basename(path));
  if (existsSync(file)) return file;
  announce(`Downloading the peer's ${basename(path)}`);
  const response = await fetch(`${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${MODEL}/${path}`);
  if (!response.ok) giveUp(`${response.url} answered ${response.status}`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(file, new Uint8Array(await response.arrayBuffer()));
  return file;
}

/** The peer is handed its token ids, so only Redpencil pays for tokenising. */
export async function tokenIds(texts: string[]): Promise<number[][]> {
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(await modelFile("tokenizer.json"), "utf8")), {});
  return texts.map((text) => tokenizer.encode(text).ids);
}

/** Serves the peer with the headers that its threads need. */
export async function servePeer(): Promise<Server> {
  const model = await modelFile("onnx/model_quantized.onnx");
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

/** Gives a function that times one pass over `ids`, in length-sorted batches, in milliseconds. */
export async function startPeer(
  page: Page,
  threads: number,
): Promise<(ids: number[][], batch: number) => Promise<number>> {
  const peer = await page.evaluateHandle(async (threads) => {
    const ort: typeof Ort = await import(`${location.origin}/ort.wasm.min.mjs`);
    ort.env.wasm.numThreads = threads;
    return { ort, session: await ort.InferenceSession.create("model.onnx") };
  }, threads);
  return (ids, batch) =>
    peer.evaluate(
      async ({ ort, session }, { ids, batch }) => {
        const start = performance.now();
        const sorted = ids.toSorted((a, b) => b.length - a.length);
        for (let first = 0; first < sorted.length; first += batch) {
          const rows = sorted.slice(first, first + batch);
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
      },
      { ids, batch },
    );
}
