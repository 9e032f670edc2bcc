/** The offline files: the site in one page, followed by the wasm and the packs as base64 in comments. */
import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import type { Manifest, PackName } from "../../pkg/engine.js";
import { servedAs } from "../../www/engine/served-file.ts";
import { announce, ROOT } from "./commands.ts";
import { DIST, integrityOf } from "./files.ts";
import { offlinePolicy, withPolicy } from "./policy.ts";
import { BROWSERS, engineModules, wasmPaths } from "./vite-plugins.ts";

/** In the order of need, since the page starts work while the browser is still reading the file. */
const FILES: Record<string, PackName[]> = {
  "redpencil-en.html": ["en", "en-nli"],
  "redpencil-multilingual.html": ["multilingual"],
};

/** A multiple of 3, so that each piece decodes alone. */
const PIECE_BYTES = 3 * 2 ** 18;

export async function buildOfflineFiles(): Promise<void> {
  announce("Writing the offline files");
  const folder = join(DIST, "offline");
  mkdirSync(folder, { recursive: true });
  const { script, style } = await bundleApp();
  const sizes: Record<string, number> = {};
  for (const [name, packs] of Object.entries(FILES)) {
    const target = join(folder, name);
    writeFileSync(target, pageStart(script, style, packs));
    for (const path of [...Object.values(wasmPaths()), ...packs.flatMap(packPaths)])
      appendFileSync(target, carried(path));
    appendFileSync(target, "<hr></div></body></html>\n");
    sizes[name] = statSync(target).size;
  }
  writeFileSync(join(folder, "sizes.json"), JSON.stringify(sizes));
}

async function bundleApp(): Promise<{ script: string; style: string }> {
  const built = await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [engineModules(), withoutHostedParts()],
    build: {
      ...BROWSERS,
      write: false,
      lib: { entry: join(ROOT, "www/offline/main.ts"), name: "redpencil", formats: ["iife"] },
    },
  });
  const [chunk, ...assets] = (built as [Rolldown.RolldownOutput])[0].output;
  const style = assets.map((asset) => (asset.type === "asset" ? asset.source : "")).join("");
  // Either sequence would end the element early, or keep it from ending. Both occur only in literals.
  return { script: chunk.code.replace(/<(?=!--|\/script)/gi, "\\x3C"), style };
}

/** The widget's page and the service worker mean nothing without a host. */
function withoutHostedParts(): Plugin {
  return {
    name: "redpencil-without-hosted-parts",
    enforce: "pre",
    transform: (code, id) =>
      /www\/site\/\w+\.ts$/.test(id)
        ? code.replace(/glob\(("[^"]+")/, 'glob([$1, "!../widget/*", "!../install/*"]')
        : undefined,
  };
}

/** index.html, as far as the carried files. */
function pageStart(script: string, style: string, packs: PackName[]): string {
  const icon = `data:image/svg+xml;base64,${readFileSync(join(ROOT, "www/site/icon.svg"), "base64")}`;
  const page = withPolicy(
    readFileSync(join(ROOT, "index.html"), "utf8"),
    offlinePolicy(integrityOf(script), integrityOf(style)),
  )
    .replace("/www/site/icon.svg", icon)
    .replace(/<script .*<\/script>/, "")
    .replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`);
  const start = page.slice(0, page.lastIndexOf("</body>"));
  return `${start}<div id="carried" hidden data-packs="${packs.join(" ")}"><script>${script}</script>`;
}

function packPaths(pack: PackName): string[] {
  const manifest: Manifest = JSON.parse(readFileSync(join(DIST, "packs", pack, "pack.json"), "utf8"));
  const files = [manifest.tokenizer, manifest.positions, ...manifest.network, ...manifest.vocabulary];
  return ["pack.json", ...files.map((file) => servedAs(file).name)].map((name) => `packs/${pack}/${name}`);
}

/** Browsers read comments faster than any other text, and base64 has no dash with which to end one. */
function carried(path: string): string {
  const contents = readFileSync(join(DIST, path));
  const piece = (_: unknown, index: number): string =>
    `<!--${contents.toString("base64", index * PIECE_BYTES, (index + 1) * PIECE_BYTES)}-->`;
  const pieces = Array.from({ length: Math.ceil(contents.length / PIECE_BYTES) }, piece);
  return `<div data-path="${path}" data-bytes="${contents.length}">${pieces.join("")}</div>`;
}
