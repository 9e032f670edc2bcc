import { readFile } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { type Platform, suitableWorkers } from "./platform.ts";

/** Gives a Node worker the one browser global that `serve` uses. */
const PRELUDE = `{
  const { parentPort } = require("node:worker_threads");
  globalThis.addEventListener = parentPort.addEventListener.bind(parentPort);
}`;

export function nodePlatform(locate: (path: string) => URL): Platform {
  return {
    workers: suitableWorkers(availableParallelism(), totalmem() / 2 ** 30),
    spawn(source, onFailure) {
      // The program's own flags, such as --input-type=module, would change how the source is read.
      const worker = new Worker(PRELUDE + source, { eval: true, execArgv: [] });
      worker.on("error", (error: Error) => onFailure(error.message));
      worker.unref();
      return worker as unknown as ReturnType<Platform["spawn"]>;
    },
    async read(path, onBytes) {
      // Copied, because Node's small buffers share memory that cannot be handed to a worker.
      const contents = new Uint8Array(await readFile(locate(path)));
      onBytes?.(contents.length);
      return contents;
    },
  };
}
