import type { PackName } from "../../pkg/engine.js";

/** What the engine needs from wherever it runs: a site, a single file, or Node. */
export interface Platform {
  /** How many encoding workers suit this machine. */
  workers: number;
  /** Starts a classic worker from its source. */
  spawn(source: string, onFailure: (cause: string) => void): Pick<Worker, "postMessage" | "terminate">;
  /** Where there is a quicker way to a wasm module than through `read`. It may fail where that would not. */
  compile?(path: string): Promise<WebAssembly.Module>;
  /** Reads a path such as `packs/en/pack.json`, telling `onBytes` the size of each piece that arrives. */
  read(path: string, onBytes?: (count: number) => void): Promise<Uint8Array>;
  /** Absent where reading is as cheap as a cache. */
  cache?: FileCache;
  /** The packs that `read` has, if not all. */
  packs?: PackName[];
}

/** A cache never fails: what it cannot keep is read again. */
export interface FileCache {
  /** Whether it has any file in `folder`. */
  holds(folder: string): Promise<boolean>;
  get(path: string): Promise<Uint8Array | undefined>;
  put(path: string, contents: Blob): Promise<void>;
  /** Forgets the files in `folder` other than `names`. */
  prune(folder: string, names: string[]): Promise<void>;
}

/** Each worker holds its own copy of the layers, so memory limits the pool as well as cores. */
export function suitableWorkers(cores: number, gigabytes: number): number {
  return Math.max(1, Math.min(cores, Math.floor(gigabytes), 6));
}
