import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import type { Figures } from "./cells.ts";

/** The most that the tab's process, workers included, has had resident. Only Linux keeps that figure. */
export async function peakMemory(browser: Browser): Promise<Figures> {
  if (process.platform !== "linux") return {};
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+) kB/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]));
  return { "Peak memory": { megabytes: (Math.max(...peaks) * 1024) / 1e6 } };
}
