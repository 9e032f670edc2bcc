import type { Remote } from "comlink";
import { type EncoderHost, type PackFile, type PackName, verifyPackFile } from "../../pkg/engine.js";
import type { EncoderPool } from "./encoder-pool.ts";
import { endIfTrapped } from "./lifetime.ts";
import type { PackFiles } from "./pack-files.ts";
import { servedAs } from "./served-file.ts";

/** What is not gzip, such as a host's error page, is passed on for the check to name. */
function gunzip(served: Uint8Array): Promise<Uint8Array> {
  const unpacked = new Response(served as BufferSource).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer().then(
    (contents) => new Uint8Array(contents),
    () => served,
  );
}

function verify(pack: PackName, file: PackFile, contents: Uint8Array): void {
  try {
    verifyPackFile(pack, file, contents);
  } catch (error) {
    // No room for the file is no fault of the download.
    endIfTrapped(error);
    throw error;
  }
}

/** Joins the page's files and the pool of workers into what the Rust encoder asks for. */
export function encoderHost(
  files: Remote<PackFiles>,
  pool: EncoderPool,
  parallelism: number,
  packs?: PackName[],
): EncoderHost {
  async function download(pack: PackName, file: PackFile): Promise<Uint8Array> {
    const served = await files.download(pack, servedAs(file));
    const contents = file.gzipped ? await gunzip(served) : served;
    verify(pack, file, contents);
    // A blob reaches the cache without leaving copies in the page's memory.
    void files.keep(pack, file, new Blob([contents as BufferSource]));
    return contents;
  }

  async function read(pack: PackName, file: PackFile): Promise<Uint8Array> {
    const cached = await files.cached(pack, file);
    try {
      if (!cached) return await download(pack, file);
      verify(pack, file, cached);
      return cached;
    } catch {
      // A damaged cache entry or a dropped connection deserves one more try.
      return download(pack, file);
    }
  }

  return {
    parallelism,
    carries: (pack) => packs?.includes(pack) ?? true,
    manifest: (pack) => files.manifest(pack),
    read,
    async prepare(manifest) {
      const { name, tokenizer, positions, vocabulary, network } = manifest;
      await pool.load(manifest, (file) => read(name, file));
      void files.keepOnly(name, [tokenizer, positions, ...vocabulary, ...network]);
    },
    run: (pack, embeddings, lengths, taps) => pool.run(pack, embeddings, lengths, taps),
  };
}
