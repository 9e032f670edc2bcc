import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { constants, gzipSync, type ZlibOptions } from "node:zlib";
import type { Manifest, PackFile } from "../../pkg/engine.js";
import { servedAs } from "../../www/engine/served-file.ts";
import { ROOT } from "./commands.ts";

const PACKS = join(ROOT, "packs");
/** Weights have no repeats to find, so looking for none is both quicker and smaller. */
const FOR_WEIGHTS = { strategy: constants.Z_HUFFMAN_ONLY };

/** Static hosts do not compress such files, so the site's copy of each pack is gzipped ahead, and says so. */
export function writeServedPacks(site: string): void {
  for (const pack of readdirSync(PACKS).filter((name) => !name.startsWith("."))) {
    const [from, to] = [join(PACKS, pack), join(site, "packs", pack)];
    mkdirSync(to, { recursive: true });
    const compress = (file: PackFile, options: ZlibOptions): void => {
      const served = gzipSync(readFileSync(join(from, file.name)), options);
      file.gzipped = served.length;
      writeFileSync(join(to, servedAs(file).name), served);
    };
    const manifest: Manifest = JSON.parse(readFileSync(join(from, "pack.json"), "utf8"));
    compress(manifest.tokenizer, {});
    for (const file of [manifest.positions, ...manifest.network]) compress(file, FOR_WEIGHTS);
    // The table would shrink by only a twenty-fifth.
    for (const { name } of manifest.vocabulary) copyFileSync(join(from, name), join(to, name));
    writeFileSync(join(to, "pack.json"), JSON.stringify(manifest));
  }
}
