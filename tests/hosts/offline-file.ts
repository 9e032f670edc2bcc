import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../../scripts/lib/files.ts";
import { buildOfflineFiles } from "../../scripts/lib/offline-files.ts";

/** The address of `redpencil-<name>.html`, which the quick bundle leaves out. */
export async function offlineFile(name) {
  if (!existsSync(join(DIST, "offline/sizes.json"))) await buildOfflineFiles();
  return pathToFileURL(join(DIST, `offline/redpencil-${name}.html`)).href;
}
