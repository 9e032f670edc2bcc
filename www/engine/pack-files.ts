import type { PackFile, PackName } from "../../pkg/engine.js";
import { moved } from "./messaging.ts";
import type { Platform } from "./platform.ts";
import type { ServedFile } from "./served-file.ts";

/** In bytes. The download is over, whether or not it succeeded, when `loaded` reaches `total`. */
export interface DownloadProgress {
  pack: PackName;
  loaded: number;
  total: number;
}

/** Fetches and caches pack files on the page's thread, for the engine worker, which checks them. */
export class PackFiles {
  private readonly downloads = new Map<PackName, DownloadProgress>();

  constructor(
    private readonly platform: Platform,
    private readonly onProgress: (progress: DownloadProgress) => void,
  ) {}

  manifest(pack: PackName): Promise<Uint8Array> {
    return this.platform.read(`packs/${pack}/pack.json`);
  }

  async cached(pack: PackName, file: PackFile): Promise<Uint8Array | undefined> {
    const contents = await this.platform.cache?.get(`packs/${pack}/${file.name}`);
    return contents && moved(contents);
  }

  async download(pack: PackName, file: ServedFile): Promise<Uint8Array> {
    const progress = this.downloads.get(pack) ?? { pack, loaded: 0, total: 0 };
    this.downloads.set(pack, progress);
    progress.total += file.bytes;
    let remaining = file.bytes;
    const advance = (count: number): void => {
      progress.loaded += Math.min(count, remaining);
      remaining -= Math.min(count, remaining);
      if (progress.loaded === progress.total) this.downloads.delete(pack);
      this.onProgress({ ...progress });
    };
    try {
      advance(0);
      return moved(await this.platform.read(`packs/${pack}/${file.name}`, advance));
    } finally {
      if (remaining > 0) advance(remaining);
    }
  }

  async keep(pack: PackName, file: PackFile, contents: Blob): Promise<void> {
    await this.platform.cache?.put(`packs/${pack}/${file.name}`, contents);
  }

  async keepOnly(pack: PackName, files: PackFile[]): Promise<void> {
    await this.platform.cache?.prune(
      `packs/${pack}`,
      files.map(({ name }) => name),
    );
  }
}
