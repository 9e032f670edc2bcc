import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type InlineConfig, type Plugin } from "vite";
import { announce, ROOT } from "./commands.ts";
import { DIST, filesIn, integrityOf } from "./files.ts";
import { buildOfflineFiles } from "./offline-files.ts";
import { EMBED_POLICY, withPolicy } from "./policy.ts";
import { buildTypes } from "./types.ts";
import { BROWSERS, engineModules } from "./vite-plugins.ts";

/** Writes all of dist/ from pkg/ and packs/. */
export async function buildBundles(): Promise<void> {
  await buildServedFiles();
  await buildOfflineFiles();
  buildTypes();
}

/** The site, the library and the widget: the part of dist/ that is quick to make. */
export async function buildServedFiles(): Promise<void> {
  announce("Bundling the site");
  await build({ root: ROOT, logLevel: "warn" });
  announce("Bundling the library and the widget");
  await bundle({ redpencil: "www/library/browser.ts" }, "es", { plugins: [engineModules(), bundledFiles()] });
  await bundle({ "redpencil.node": "www/library/node.ts" }, "es", { plugins: [engineModules()] });
  await bundle({ widget: "www/widget/widget.ts", embed: "www/widget/embed.ts" }, "es", { plugins: [builtLibrary()] });
  const embed = readFileSync(join(ROOT, "www/widget/embed.html"), "utf8");
  writeFileSync(join(DIST, "embed.html"), withPolicy(embed, EMBED_POLICY));
  const define = { SITE_FILES: JSON.stringify(siteFiles()), "process.env.NODE_ENV": '"production"' };
  await bundle({ "service-worker": "www/install/service-worker.ts" }, "iife", { define });
}

async function bundle(entries: Record<string, string>, format: "es" | "iife", extra: InlineConfig): Promise<void> {
  const entry = Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, join(ROOT, path)]));
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      ...BROWSERS,
      emptyOutDir: false,
      lib: { entry, name: "redpencil", formats: [format], fileName: (_, name) => `${name}.js` },
      rolldownOptions: {
        external: [/^node:/],
        // Keeps what a lazy chunk shares with its entry in that entry, so that the widget starts as one request.
        preserveEntrySignatures: "allow-extension",
        output: { minify: true, chunkFileNames: "widget-[name]-[hash].js" },
      },
    },
    ...extra,
  });
}

/** What the service worker keeps. A host may edit pages as it serves them, so only other files' hashes are enforced. */
function siteFiles(): { url: string; revision: string | null; integrity?: string }[] {
  const paths = filesIn(DIST).filter((path) => !path.endsWith(".bin") && path !== "redpencil.node.js");
  return paths.map((url) => {
    const hash = integrityOf(readFileSync(join(DIST, url)));
    // A name that holds its hash needs no revision, and Workbox then takes the copy that the page has just fetched.
    const revision = /^(wasm|assets)\//.test(url) ? null : hash;
    return { url, revision, integrity: url.endsWith(".html") ? undefined : hash };
  });
}

/** The widget loads redpencil.js, instead of carrying a second copy. */
function builtLibrary(): Plugin {
  return {
    name: "redpencil-built-library",
    enforce: "pre",
    resolveId: (id) => (id.endsWith("/library/browser.ts") ? { id: "./redpencil.js", external: true } : undefined),
  };
}

/**
 * Fills in `BUNDLED_FILES`. A user's bundler copies only the files that literal `new URL` calls name.
 * They are written last, or this build would inline every pack.
 */
function bundledFiles(): Plugin {
  return {
    name: "redpencil-bundled-files",
    generateBundle(_, { "redpencil.js": library }) {
      const paths = filesIn(DIST).filter((path) => /^(packs|wasm)\//.test(path));
      // As a data: address, a small file would need a looser content policy.
      const entries = paths.map((path) => `"${path}":new URL("./${path}?no-inline",import.meta.url)`);
      if (library?.type === "chunk") library.code = `const BUNDLED_FILES={${entries.join(",")}};${library.code}`;
    },
  };
}
