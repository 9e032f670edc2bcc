import { cpSync } from "node:fs";
import { join } from "node:path";
import { announce, ROOT, runPackage } from "./commands.ts";
import { DIST } from "./files.ts";

/** The package's declarations, with the generated ones that they import. */
export function buildTypes(): void {
  announce("Writing the package's types");
  runPackage("typescript/bin/tsc", ["--project", "www/library/tsconfig.package.json"]);
  cpSync(join(ROOT, "pkg/engine.d.ts"), join(DIST, "types/pkg/engine.d.ts"));
}
