import type { Remote } from "comlink";
import { type EncoderHost, type PackFile, type PackName, verifyPackFile } from "../../pkg/engine.js";
import type { EncoderPool } from "./encoder-pool.ts";
import type { PackFiles } from "./pack-files.ts";

/** Joins the page's files and the pool of workers into what the Rust encoder asks for. */
export function encoderHost(
  files: Remote<PackFiles>,
  pool: EncoderPool,
  parallelism: number,
  packs?: PackName[],
): EncoderHost {
  async function download(pack: PackName, file: PackFile): Promise<Uint8Array> {
    const contents = await files.download(pack, file);
    verifyPackFile(pack, file, contents);
    void files.keep(pack, file, contents);
    return contents;
  }

  async function read(pack: PackName, file: PackFile): Promise<Uint8Array> {
    const cached = await files.cached(pack, file);
    try {
      if (!cached) return await download(pack, file);
      verifyPackFile(pack, file, cached);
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
      await pool.load(
        manifest,
        network.map((file) => read(name, file)),
      );
      void files.keepOnly(name, [tokenizer, positions, ...vocabulary, ...network]);
    },
    run: (pack, embeddings, lengths, taps) => pool.run(pack, embeddings, lengths, taps),
  };
}
