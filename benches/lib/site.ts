import type { Browser, Page } from "@playwright/test";
import { preview } from "vite";
import { ROOT } from "../../scripts/lib/commands.ts";
import { launchOn } from "./machine.ts";

/** Opens a path of the site in a new page with storage of its own. */
export type Visit = (path?: string) => Promise<Page>;

/** A page that runs none of the site, from which to import the library. */
export const BARE_PAGE = "packs/en/pack.json";

/** Serves the built site to a new Chromium on two cores. */
export async function withSite<Result>(use: (visit: Visit, browser: Browser) => Promise<Result>): Promise<Result> {
  const server = await preview({ root: ROOT, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await launchOn(2);
  const visit: Visit = async (path = "") => {
    const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1440, height: 1000 } });
    page.setDefaultTimeout(1_800_000);
    await page.goto(server.resolvedUrls?.local[0] + path, { waitUntil: "networkidle" });
    return page;
  };
  try {
    return await use(visit, browser);
  } finally {
    await browser.close();
    await server.close();
  }
}
