// Plain JavaScript, because what runs TypeScript is among the packages that this installs.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.redpencil-lock-hash";
const wanted = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== wanted) {
  console.log("▸ Installing npm packages");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit", shell: true });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, wanted);
}
