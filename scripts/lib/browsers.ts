/** Firefox and WebKitGTK, for the tests that compare browsers. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { announce, giveUp, onPath } from "./commands.ts";
import { canInstallDebianPackages, installDebianPackages } from "./debian.ts";

const PACKAGES = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"];

/** `FIREFOX`, else the one on PATH. */
export function findFirefox(): string | undefined {
  return process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");
}

export function findWebKit(): { driver: string; browser: string } | undefined {
  const driver = onPath("WebKitWebDriver");
  if (!driver || !onPath("xvfb-run")) return undefined;
  const folders = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name))];
  const versions = ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"];
  const browser = folders
    .flatMap((folder) => versions.map((name) => join(folder, name, "MiniBrowser")))
    .find(existsSync);
  return browser ? { driver, browser } : undefined;
}

export function ensureFirefoxAndWebKit(): void {
  if (findFirefox() && findWebKit()) return;
  if (!canInstallDebianPackages()) giveUp(`These tests need Debian's ${PACKAGES.join(", ")}, or their equivalents.`);
  announce("Installing Firefox and WebKit");
  installDebianPackages(PACKAGES);
}
