import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { announce, onPath, run, runPackage } from "./commands.ts";

/** `CHROMIUM`, else the one on PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const installed = ["chromium", "chromium-browser", "google-chrome"].map(onPath);
  return [process.env.CHROMIUM, ...installed, chromium.executablePath()].find((path) => path && existsSync(path));
}

export function ensureChromium(): void {
  if (findChromium()) return;
  announce("Installing Chromium");
  if (process.getuid?.() === 0 && onPath("apt-get") && existsSync("/etc/debian_version")) {
    run("apt-get", ["update"]);
    const packages = ["chromium", "fonts-noto-cjk"];
    run("apt-get", ["install", "--yes", "--no-install-recommends", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
  } else {
    runPackage("@playwright/test/cli.js", ["install", "chromium"]);
  }
}
