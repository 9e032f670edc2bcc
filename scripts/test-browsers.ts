/** Runs the main job in Chromium, Firefox and WebKit. It tests dist/ as it is, so `npm test` or a build comes first. */
import { existsSync } from "node:fs";
import { ensureFirefoxAndWebKit } from "./lib/browsers.ts";
import { ensureChromium } from "./lib/chromium.ts";
import { announce, runPackage } from "./lib/commands.ts";
import { DIST } from "./lib/files.ts";
import { buildProduct } from "./lib/product.ts";

if (!existsSync(DIST)) await buildProduct();
ensureChromium();
ensureFirefoxAndWebKit();
announce("Comparing three browsers");
runPackage("@playwright/test/cli.js", ["test", "--config", "tests/engines"]);
