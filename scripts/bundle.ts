/** Writes dist/ alone, for when only the front end has changed. */
import { buildBundles } from "./lib/bundles.ts";

await buildBundles();
