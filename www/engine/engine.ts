import type { Calls } from "./calls.ts";
import type { EngineServices } from "./engine.worker.ts";
import { type DownloadProgress, PackFiles } from "./pack-files.ts";
import type { Platform } from "./platform.ts";
import { Session, type SessionOptions } from "./session.ts";

export interface EngineEvents {
  onDownload?: ((progress: DownloadProgress) => void) | undefined;
  /** The workers died, and with them whatever they held. The next call starts new ones. */
  onCrash?: (() => void) | undefined;
}

export interface Engine {
  calls: Calls<EngineServices>;
  close(): void;
}

/** Workers start at the first call. */
export function createEngine(platform: Platform, options: SessionOptions & EngineEvents = {}): Engine {
  const files = new PackFiles(platform, (progress) => options.onDownload?.(progress));
  let session: Session | undefined;

  function call(path: string[], parameters: unknown[]): Promise<unknown> {
    session ??= new Session(platform, files, options, (hasCrashed) => {
      session = undefined;
      if (hasCrashed) options.onCrash?.();
    });
    return session.call(path, parameters);
  }

  // Without a `then`, awaiting a group of calls gives the group.
  const callsAt = (path: string[]): unknown =>
    new Proxy(() => {}, {
      get: (_, key) => (typeof key === "string" && key !== "then" ? callsAt([...path, key]) : undefined),
      apply: (_, __, parameters) => call(path, parameters),
    });

  return { calls: callsAt([]) as Calls<EngineServices>, close: () => session?.close() };
}
