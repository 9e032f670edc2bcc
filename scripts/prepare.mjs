// npm runs this for `npm pack`, for an install from a git URL, and for a plain install in the checkout.
// The first two need the product built. Plain JavaScript, because a fresh clone has no packages yet.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";

const { npm_command: command, npm_config_local_prefix: project = "." } = process.env;
const isOwnInstall = !["pack", "publish"].includes(command ?? "") && realpathSync(project) === realpathSync(".");
const isBuilt = existsSync("dist/types/pkg/engine.d.ts");

// Standard output is npm's own: it carries the tarball's name.
if (!isOwnInstall && !isBuilt) process.exit(spawnSync("npm run build", { stdio: [0, 2, 2], shell: true }).status ?? 1);
