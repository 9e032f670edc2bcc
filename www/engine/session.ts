import { wasmPaths } from "virtual:wasm-paths";
import { proxy, type Remote, transfer, wrap } from "comlink";
import encoderSource from "./encoder.worker.ts?worker-source";
import type { EngineWorker } from "./engine.worker.ts";
import engineSource from "./engine.worker.ts?worker-source";
import { type EngineError, unreferenced } from "./messaging.ts";
import type { PackFiles } from "./pack-files.ts";
import type { Platform } from "./platform.ts";
import { hasRelaxedSimd, hasSimd } from "./wasm-features.ts";

export interface SessionOptions {
  workers?: number | undefined;
  /** Uses the named kernel instead of the fastest, for measuring it. */
  kernel?: string | undefined;
}

function engineError(code: string, message: string): EngineError {
  return Object.assign(new Error(message), { detail: { code } });
}

/** One set of workers, from their start to the failure of any of them. */
export class Session {
  private readonly stoppers: (() => void)[] = [];
  private readonly waiting = new Set<(error: Error) => void>();
  private readonly worker: Promise<Remote<EngineWorker>>;
  private ended = false;

  constructor(
    private readonly platform: Platform,
    files: PackFiles,
    options: SessionOptions,
    private readonly onEnd: (wasRunning: boolean) => void,
  ) {
    this.worker = this.start(files, options);
    this.worker.catch((error: Error) => this.end(error, false));
  }

  /** Calls the worker's method at `path`. Unlike Comlink's own calls, it fails if the worker dies. */
  call(path: string[], parameters: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      // Nothing else keeps Node running while the workers compute.
      const keepAwake = setInterval(() => {}, 60_000);
      const fail = (error: Error): void => {
        clearInterval(keepAwake);
        reject(error);
      };
      this.waiting.add(fail);
      this.worker
        .then((worker) =>
          Reflect.apply(
            path.reduce<CallableFunction>((at, key) => Reflect.get(at, key), worker as never),
            undefined,
            parameters,
          ),
        )
        .then(resolve, (error: Error) => (error.name === "RuntimeError" ? this.crash(error.message) : fail(error)))
        .finally(() => {
          clearInterval(keepAwake);
          this.waiting.delete(fail);
        });
    });
  }

  close(): void {
    this.end(engineError("engine-closed", "Redpencil was closed"), false);
  }

  private crash(cause: string): void {
    const message = `Redpencil's engine stopped, perhaps for lack of memory (${cause}). Try again`;
    this.end(engineError("engine-stopped", message), true);
  }

  private end(error: Error, wasRunning: boolean): void {
    for (const stop of this.stoppers.splice(0)) stop();
    for (const fail of this.waiting) fail(error);
    if (this.ended) return;
    this.ended = true;
    this.onEnd(wasRunning);
  }

  private spawn(source: string): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.stoppers.push(this.platform.spawn(source, port2, (cause) => this.crash(cause)));
    return port1;
  }

  private async start(files: PackFiles, { workers, kernel }: SessionOptions): Promise<Remote<EngineWorker>> {
    if (!hasSimd()) {
      const needed = "Redpencil needs WebAssembly SIMD: Chrome or Edge 91, Firefox 89, Safari 16.4, or anything newer";
      throw engineError("no-simd", needed);
    }
    const port = this.spawn(engineSource);
    const encoderPorts = Array.from({ length: workers ?? this.platform.workers }, () => this.spawn(encoderSource));
    const worker = wrap<EngineWorker>(port);
    unreferenced(port);
    const [engineWasm, encoderWasm] = await Promise.all([
      this.platform.read(wasmPaths.engine),
      this.platform.read(hasRelaxedSimd() ? wasmPaths.encoder_relaxed : wasmPaths.encoder),
    ]);
    const lifeline = `redpencil-engine-${Math.random()}`;
    const { packs } = this.platform;
    const setup = transfer({ engineWasm, encoderWasm, encoderPorts, kernel, packs, lifeline }, encoderPorts);
    // A worker that the browser ends sends no event, but its lock comes free.
    if (await worker.start(setup, proxy(files) as never))
      void navigator.locks.request(lifeline, () => this.crash("it was ended"));
    return worker;
  }
}
