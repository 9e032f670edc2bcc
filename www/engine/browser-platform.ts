import { type FileCache, type Platform, suitableWorkers } from "./platform.ts";

export const PACK_CACHE = "redpencil-packs";

/** `locate` gives the address of a path such as `packs/en/pack.json`. */
export function browserPlatform(locate: (path: string) => URL): Platform {
  const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & { deviceMemory?: number };
  return {
    workers: suitableWorkers(hardwareConcurrency || 2, deviceMemory),
    spawn,
    compile: (path) => compile(locate(path)),
    read: (path, onBytes) => download(locate(path), onBytes),
    cache: fileCache(locate),
  };
}

/** A classic worker from a blob is the one kind that runs from a file, another origin and a sandboxed frame. */
function spawn(source: string, onFailure: (cause: string) => void): ReturnType<Platform["spawn"]> {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.addEventListener("error", (event) => onFailure(event.message || "a worker could not start"));
  return {
    postMessage: worker.postMessage.bind(worker),
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

/** Streaming compiles while the file arrives and lets a browser keep the code, but needs a type that not all hosts give. */
async function compile(address: URL): Promise<WebAssembly.Module> {
  const response = await fetch(address);
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function download(address: URL, onBytes?: (count: number) => void): Promise<Uint8Array> {
  // The browser's own cache might hold on to a host's error page; what is worth keeping is checked and kept by us.
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${address.pathname} answered ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      onBytes?.(piece.length);
      stream.enqueue(piece);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** Storage is missing on plain HTTP, throws in a sandboxed frame, and can be full. */
async function ifPossible<Result>(use: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use(await caches.open(PACK_CACHE));
  } catch {
    return undefined;
  }
}

function fileCache(locate: (path: string) => URL): FileCache {
  async function filesIn(cache: Cache, folder: string): Promise<Request[]> {
    const prefix = new URL(".", locate(`${folder}/pack.json`)).href;
    return (await cache.keys()).filter(({ url }) => url.startsWith(prefix));
  }
  return {
    holds: async (folder) => Boolean(await ifPossible(async (cache) => (await filesIn(cache, folder)).length)),
    get: (path) =>
      ifPossible(async (cache) => {
        const response = await cache.match(locate(path));
        return response && new Uint8Array(await response.arrayBuffer());
      }),
    put: (path, contents) => ifPossible((cache) => cache.put(locate(path), new Response(contents))),
    prune: (folder, names) =>
      ifPossible(async (cache) => {
        const current = new Set(names.map((name) => locate(`${folder}/${name}`).href));
        const isOutdated = ({ url }: Request): boolean => url.endsWith(".bin") && !current.has(url);
        for (const request of (await filesIn(cache, folder)).filter(isOutdated)) await cache.delete(request);
      }),
  };
}
