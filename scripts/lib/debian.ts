import { existsSync } from "node:fs";
import { onPath, run } from "./commands.ts";

export function canInstallDebianPackages(): boolean {
  return process.getuid?.() === 0 && onPath("apt-get") !== undefined && existsSync("/etc/debian_version");
}

export function installDebianPackages(packages: string[]): void {
  run("apt-get", ["update"]);
  run("apt-get", ["install", "--yes", "--no-install-recommends", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
}
