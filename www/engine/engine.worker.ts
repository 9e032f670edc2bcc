/** The engine worker: the one place where Rust sees text and keeps state. */
import type { Remote } from "comlink";

import init, { type PackName, Runtime } from "../../pkg/engine.js";
import { api as desk } from "../desk/worker-api.ts";

import { api as methods } from "../methods/worker-api.ts";
import { api as sheets } from "../sheets/worker-api.ts";
import { encoderHost } from "./encoder-host.ts";
import { EncoderPool } from "./encoder-pool.ts";
import { serve } from "./messaging.ts";
import type { PackFiles } from "./pack-files.ts";
import { api as text } from "./text-api.ts";

export interface Setup {
  engineWasm: Uint8Array;
  encoderWasm: Uint8Array;
  encoderPorts: MessagePort[];
  kernel: string | undefined;
  packs: PackName[] | undefined;
  /** A Web Lock that this worker holds for as long as it lives. */
  lifeline: string;
}

function services(runtime: Runtime, pool: EncoderPool) {
  return {
    text: text(runtime),
    methods: methods(runtime),
    desk: desk(runtime),
    sheets: sheets(),
    kernels: { chosen: () => pool.kernel, correct: () => pool.correctKernels() },
  };
}

const worker = {
  async start(setup: Setup, files: Remote<PackFiles>): Promise<boolean> {
    // A trap inside a Rust future would otherwise leave its caller waiting for ever.
    addEventListener("unhandledrejection", ({ reason }) => {
      if (reason instanceof WebAssembly.RuntimeError) reportError(reason);
    });
    const pool = new EncoderPool(setup.encoderPorts, setup.encoderWasm, setup.kernel);
    await init({ module_or_path: setup.engineWasm });
    const host = encoderHost(files, pool, setup.encoderPorts.length, setup.packs);
    Object.assign(worker, services(new Runtime(host), pool));
    return holdForLife(setup.lifeline);
  },
};

/** Whether the lock is held; there are no locks on plain HTTP, in a sandboxed frame or in older Node. */
function holdForLife(lock: string): Promise<boolean> {
  return new Promise<boolean>((resolve, reject) => {
    navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(reject);
  }).catch(() => false);
}

export type EngineWorker = typeof worker;
export type EngineServices = ReturnType<typeof services>;
serve(worker);
