/** Modules that scripts/lib/vite-plugins.ts makes. */

declare module "*?worker-source" {
  /** The worker and all that it imports, as one classic script. */
  const source: string;
  export default source;
}

declare module "virtual:wasm-paths" {
  /** Each build's path from the site's root, with its hash in the name. */
  export const wasmPaths: Record<"engine" | "sheets" | "encoder" | "encoder_relaxed", string>;
}
