/** Writes dist/ alone, for when only the front end has changed. `--all` adds the offline files and the types. */
import { buildBundles, buildServedFiles } from "./lib/bundles.ts";

await (process.argv.includes("--all") ? buildBundles() : buildServedFiles());
