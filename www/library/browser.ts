import { browserPlatform } from "../engine/browser-platform.ts";
import type { Platform } from "../engine/platform.ts";
import { type Grader, loadOn } from "./grader.ts";
import type { LoadOptions } from "./options.ts";

export type * from "./index.ts";

/** Each of the package's files by its path, wherever a user's bundler has put it. scripts/lib/bundles.ts writes this. */
declare const BUNDLED_FILES: Record<string, URL>;

/** Files are still cached under their usual addresses, which say what pack they belong to. */
function bundledPlatform(locate: (path: string) => URL): Platform {
  const { read, compile } = browserPlatform((path) => {
    const address = BUNDLED_FILES[path] ?? locate(path);
    address.searchParams.delete("no-inline");
    return address;
  });
  return { ...browserPlatform(locate), read, compile };
}

export function load(options: LoadOptions = {}): Promise<Grader> {
  return loadOn(options?.base === undefined ? bundledPlatform : browserPlatform, import.meta.url, options);
}
