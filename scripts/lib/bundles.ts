import { join } from "node:path";
import { build } from "vite";
import { announce, ROOT } from "./commands.ts";
import { engineModules } from "./vite-plugins.ts";

/** Writes dist/ from pkg/ and packs/. */
export async function buildBundles(): Promise<void> {
  announce("Bundling the site");
  await build({ root: ROOT, logLevel: "warn" });
  announce("Bundling the library");
  await buildLibrary("www/library/browser.ts", "redpencil.js");
  await buildLibrary("www/library/node.ts", "redpencil.node.js");
}

async function buildLibrary(entry: string, fileName: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [engineModules()],
    build: {
      emptyOutDir: false,
      lib: { entry: join(ROOT, entry), formats: ["es"], fileName: () => fileName },
      rolldownOptions: { external: [/^node:/] },
    },
  });
}
