import { wasmPaths } from "virtual:wasm-paths";
import { proxy, type Remote, transfer, wrap } from "comlink";
import encoderSource from "./encoder.worker.ts?worker-source";
import type { EngineWorker } from "./engine.worker.ts";
import engineSource from "./engine.worker.ts?worker-source";
import { Lifetime, whenEnded } from "./lifetime.ts";
import { engineError, engineMissing, moved, type Served, unreferenced } from "./messaging.ts";
import type { PackFiles } from "./pack-files.ts";
import type { Platform } from "./platform.ts";
import { hasRelaxedSimd, isCapable, NEEDED_BROWSERS } from "./wasm-features.ts";

export interface SessionOptions {
  workers?: number | undefined;
  /** Uses the named kernel instead of the fastest, for measuring it. */
  kernel?: string | undefined;
}

/** What the engine worker asks of the page's thread, besides pack files. */
export interface PageServices {
  /** Starts an encoding worker that answers on `port`, and rejects if that worker fails. */
  runEncoder(id: number, port: MessagePort): Promise<void>;
  stopEncoder(id: number): void;
  sheetsWasm(): Promise<Uint8Array>;
}

/** One engine worker and its encoding workers, from its start to its end. */
export class Session {
  private readonly stoppers = new Map<number | "engine", () => void>();
  private readonly worker: Promise<Remote<EngineWorker>>;
  private readonly life: Lifetime;
  private hasEnded = false;
  private hasCrashed = false;

  constructor(
    private readonly platform: Platform,
    files: PackFiles,
    options: SessionOptions,
    onEnd: (hasCrashed: boolean) => void,
  ) {
    this.life = new Lifetime(() => {
      this.hasEnded = true;
      for (const stop of this.stoppers.values()) stop();
      onEnd(this.hasCrashed);
    });
    this.worker = this.start(files, options);
    this.worker.catch((error: Error) => this.life.end(error));
  }

  /** Calls the worker's method at `path`. */
  call(path: string[], parameters: unknown[]): Promise<unknown> {
    // Nothing else keeps Node running while the workers compute.
    const keepAwake = setInterval(() => {}, 60_000);
    const result = this.worker.then((worker) => {
      const method = path.reduce<CallableFunction>((at, key) => Reflect.get(at, key), worker as never);
      return Reflect.apply(method, undefined, parameters);
    });
    result.catch((error: Error) => error.name === "RuntimeError" && this.crash(error.message));
    return this.life.within(result).finally(() => clearInterval(keepAwake));
  }

  close(): void {
    this.life.end(engineError("engine-closed", "Redpencil was closed"));
  }

  private crash(cause: string): void {
    this.hasCrashed = true;
    const message = `Redpencil's engine stopped, perhaps for lack of memory (${cause}). Try again`;
    this.life.end(engineError("engine-stopped", message));
  }

  private read(path: string): Promise<Uint8Array> {
    return this.platform.read(path).catch(engineMissing);
  }

  private services(): PageServices {
    return {
      runEncoder: (id, port) =>
        new Promise((_, reject) => {
          if (this.hasEnded) return;
          const stop = this.platform.spawn(encoderSource, port, (cause) => reject(new Error(cause)));
          this.stoppers.set(id, stop);
        }),
      stopEncoder: (id) => {
        this.stoppers.get(id)?.();
        this.stoppers.delete(id);
      },
      sheetsWasm: () => this.read(wasmPaths.sheets).then(moved),
    };
  }

  private async start(files: PackFiles, options: SessionOptions): Promise<Remote<EngineWorker>> {
    if (!isCapable()) throw engineError("no-simd", `Redpencil needs ${NEEDED_BROWSERS}, or anything newer`);
    const { port1, port2 } = new MessageChannel();
    const stop = this.platform.spawn(engineSource, port2, (cause) => this.crash(cause));
    this.stoppers.set("engine", stop);
    const worker = wrap<Served<EngineWorker>>(port1);
    unreferenced(port1);
    void whenEnded(worker, () => this.crash("it was ended"));
    const [engineWasm, encoderWasm] = await Promise.all([
      this.read(wasmPaths.engine),
      this.read(hasRelaxedSimd() ? wasmPaths.encoder_relaxed : wasmPaths.encoder),
    ]);
    // Found out here, since an encoding worker that cannot start is taken to be short of memory.
    if (!WebAssembly.validate(encoderWasm as BufferSource)) engineMissing(new WebAssembly.CompileError());
    const { workers = this.platform.workers, kernel } = options;
    const setup = { engineWasm, encoderWasm, workers, kernel, packs: this.platform.packs };
    await worker.start(transfer(setup, [engineWasm.buffer]), proxy(files) as never, proxy(this.services()) as never);
    return worker;
  }
}
