import { createReadStream, existsSync, readFileSync } from "node:fs";
import { join, normalize } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { ROOT } from "./commands.ts";
import { SITE_POLICY, withPolicy } from "./policy.ts";
import { writeServedPacks } from "./served-packs.ts";
import { hashOf, WASM_BUILDS, type WasmBuild, wasmFile } from "./wasm.ts";

/** Scripts are kept readable by browsers too old for wasm SIMD, so that they can say what is needed. */
export const BROWSERS = { target: "es2020", cssTarget: ["chrome111", "firefox114", "safari16.4"] };

/** Adds the content policy and the manifest to a build. The development server needs inline styles. */
export function installableSite(): Plugin {
  return {
    name: "redpencil-installable-site",
    apply: "build",
    transformIndexHtml: (page) => ({
      html: withPolicy(page, SITE_POLICY),
      tags: [
        { tag: "link", attrs: { rel: "manifest", href: "./manifest.webmanifest" }, injectTo: "head" },
        { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon-192.png" }, injectTo: "head" },
      ],
    }),
  };
}

/** Each wasm build's path on the site. The hash keeps old wasm away from new JavaScript. */
export function wasmPaths(): Record<WasmBuild, string> {
  const builds = Object.keys(WASM_BUILDS) as WasmBuild[];
  const entries = builds.map((name) => [name, `wasm/${name}-${hashOf(wasmFile(name)).slice(0, 12)}.wasm`]);
  return Object.fromEntries(entries);
}

/** The modules declared in www/engine/modules.d.ts. Every bundle that starts an engine needs this. */
export function engineModules(): Plugin {
  const [PATHS, WORKER] = ["virtual:wasm-paths", "?worker-source"];
  return {
    name: "redpencil-engine-modules",
    enforce: "pre",
    resolveId: (id) => (id === PATHS ? `\0${PATHS}` : undefined),
    async load(id) {
      if (id === `\0${PATHS}`) return `export const wasmPaths = ${JSON.stringify(wasmPaths())};`;
      if (!id.endsWith(WORKER)) return undefined;
      const lib = { entry: id.slice(0, -WORKER.length), formats: ["iife" as const], name: "worker" };
      const built = await build({
        configFile: false,
        logLevel: "error",
        publicDir: false,
        build: { write: false, lib },
      });
      const [script] = (built as [Rolldown.RolldownOutput])[0].output;
      for (const source of script.moduleIds.filter((source) => existsSync(source))) this.addWatchFile(source);
      return `export default ${JSON.stringify(script.code)};`;
    },
  };
}

/** Serves the wasm and the packs in development, and copies them into a build. */
export function engineFiles(): Plugin {
  const wasmFiles = (): [string, string][] =>
    Object.entries(wasmPaths()).map(([name, path]) => [path, wasmFile(name as WasmBuild)]);
  return {
    name: "redpencil-engine-files",
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const path = normalize(request.url ?? "").slice(1);
        const wasm = path.startsWith("wasm") ? new Map(wasmFiles()).get(path) : undefined;
        const file = path.startsWith("packs") ? join(ROOT, path) : wasm;
        if (file && existsSync(file)) createReadStream(file).on("error", next).pipe(response);
        else next();
      });
    },
    generateBundle() {
      for (const [fileName, file] of wasmFiles())
        this.emitFile({ type: "asset", fileName, source: readFileSync(file) });
    },
    writeBundle({ dir }) {
      if (dir) writeServedPacks(dir);
    },
  };
}
