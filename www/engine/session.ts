import { wasmPaths } from "virtual:wasm-paths";
import { proxy, type Remote, wrap } from "comlink";
import encoderSource from "./encoder.worker.ts?worker-source";
import type { EngineWorker } from "./engine.worker.ts";
import engineSource from "./engine.worker.ts?worker-source";
import { Lifetime, whenEnded } from "./lifetime.ts";
import { engineError, engineMissing, type Greeting, moved, type Served, unreferenced } from "./messaging.ts";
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

type WorkerId = number | "engine";

/** One engine worker and its encoding workers, from its start to its end. */
export class Session {
  private readonly workers = new Map<WorkerId, { terminate(): void }>();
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
      for (const worker of this.workers.values()) worker.terminate();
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

  private async compile(path: string): Promise<WebAssembly.Module> {
    const { platform } = this;
    // The second try gets past a dropped connection, and an error page that the browser has cached.
    const compiled = await platform.compile?.(path).catch(() => undefined);
    return compiled ?? WebAssembly.compile((await platform.read(path)) as BufferSource);
  }

  private spawn(id: WorkerId, source: string, onFailure: (cause: string) => void): (greeting: Greeting) => void {
    const worker = this.platform.spawn(source, onFailure);
    this.workers.set(id, worker);
    return (greeting) => worker.postMessage(greeting, [greeting.port]);
  }

  private services(encoder: WebAssembly.Module): PageServices {
    return {
      runEncoder: (id, port) =>
        new Promise((_, reject) => {
          if (this.hasEnded) return;
          const greet = this.spawn(id, encoderSource, (cause) => reject(new Error(cause)));
          greet({ wasm: encoder, port });
        }),
      stopEncoder: (id) => {
        this.workers.get(id)?.terminate();
        this.workers.delete(id);
      },
      sheetsWasm: () => this.platform.read(wasmPaths.sheets).then(moved, engineMissing),
    };
  }

  private async start(files: PackFiles, options: SessionOptions): Promise<Remote<EngineWorker>> {
    if (!isCapable()) throw engineError("no-simd", `Redpencil needs ${NEEDED_BROWSERS}, or anything newer`);
    const greet = this.spawn("engine", engineSource, (cause) => this.crash(cause));
    const [engine, encoder] = await Promise.all([
      this.compile(wasmPaths.engine),
      this.compile(hasRelaxedSimd() ? wasmPaths.encoder_relaxed : wasmPaths.encoder),
    ]).catch(engineMissing);
    const { port1, port2 } = new MessageChannel();
    greet({ wasm: engine, port: port2 });
    const worker = wrap<Served<EngineWorker>>(port1);
    unreferenced(port1);
    void whenEnded(worker, () => this.crash("it was ended"));
    const { workers = this.platform.workers, kernel } = options;
    const setup = { workers, kernel, packs: this.platform.packs };
    await worker.start(setup, proxy(files) as never, proxy(this.services(encoder)) as never);
    return worker;
  }
}
