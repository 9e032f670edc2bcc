import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { announce, onPath, runPackage } from "./commands.ts";
import { canInstallDebianPackages, installDebianPackages } from "./debian.ts";

/** `CHROMIUM`, else the one on PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const installed = ["chromium", "chromium-browser", "google-chrome"].map(onPath);
  return [process.env.CHROMIUM, ...installed, chromium.executablePath()].find((path) => path && existsSync(path));
}

export function ensureChromium(): void {
  if (findChromium()) return;
  announce("Installing Chromium");
  if (canInstallDebianPackages()) installDebianPackages(["chromium", "fonts-noto-cjk"]);
  else runPackage("@playwright/test/cli.js", ["install", "chromium"]);
}
