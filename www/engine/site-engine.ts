/** The one engine that all the site's pages share. */
import type { PackName } from "../../pkg/engine.js";
import { browserPlatform } from "./browser-platform.ts";
import { createEngine, type Engine } from "./engine.ts";
import type { DownloadProgress } from "./pack-files.ts";
import type { Platform } from "./platform.ts";

const downloadListeners = new Set<(progress: DownloadProgress) => void>();
const crashListeners = new Set<() => void>();
let platform = browserPlatform((path) => new URL(path, document.baseURI));
let shared: Engine | undefined;

/** Changes where files come from. Call it before the first `engine()`. */
export function adaptPlatform(adapt: (usual: Platform) => Platform): void {
  platform = adapt(platform);
}

/** The site has every pack; an offline file has some. */
export function hasPack(pack: PackName): boolean {
  return platform.packs?.includes(pack) ?? true;
}

export function engine(): Engine["calls"] {
  shared ??= createEngine(platform, {
    onDownload(progress) {
      for (const listener of downloadListeners) listener(progress);
    },
    onCrash() {
      for (const listener of crashListeners) listener();
    },
  });
  return shared.calls;
}

/**
 * Loads a pack that an earlier visit stored, while the teacher is still choosing a file. Of several, it takes the one for
 * the given language.
 */
export async function loadStoredPack(language: string): Promise<void> {
  const [english, multilingual] = await Promise.all(
    ["en", "multilingual"].map((pack) => platform.cache?.holds(`packs/${pack}`)),
  );
  const guess = multilingual && (language !== "en" || !english) ? "mul" : english && "en";
  // Whatever needs the pack will try again and say why it failed.
  if (guess)
    await engine()
      .text.prepare(guess)
      .catch(() => {});
}

/** Gives a function that stops listening. */
export function onDownload(listener: (progress: DownloadProgress) => void): () => void {
  downloadListeners.add(listener);
  return () => downloadListeners.delete(listener);
}

/** After a crash the engine has forgotten everything, and the next call starts it again. */
export function onCrash(listener: () => void): () => void {
  crashListeners.add(listener);
  return () => crashListeners.delete(listener);
}
