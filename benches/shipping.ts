/** How soon each offline file draws its first matrix, and how much the widget costs a page before it is used. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST } from "../scripts/lib/files.ts";
import { launchOn, median, printTable } from "./lib/machine.ts";

const ROUNDS = 5;
const FILES = { "redpencil-en.html": "en-GB", "redpencil-multilingual.html": "zh-CN" };

/** By the page's own clock, in a new browser, so that nothing is compiled or cached but the file itself. */
async function secondsToFirstMatrix(file: string, locale: string): Promise<{ waiting: number; working: number }> {
  const browser = await launchOn(2);
  const page = await browser.newPage({ locale });
  const tools = await browser.newBrowserCDPSession();
  const processorTime = async (): Promise<number> =>
    (await tools.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await processorTime();
  await page.goto(`${pathToFileURL(file)}#/compare`, { waitUntil: "commit" });
  const drawn = await page.waitForFunction(
    () => document.querySelector("rp-matrix")?.shadowRoot?.querySelector(".shades") && performance.now(),
    undefined,
    { timeout: 120_000 },
  );
  const times = { waiting: Number(await drawn.jsonValue()) / 1000, working: (await processorTime()) - before };
  await browser.close();
  return times;
}

export async function run(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, locale] of Object.entries(FILES)) {
    const file = join(DIST, "offline", name);
    const times: { waiting: number; working: number }[] = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await secondsToFirstMatrix(file, locale));
    const seconds = (kind: "waiting" | "working"): string => `${median(times.map((time) => time[kind])).toFixed(1)} s`;
    rows.push([name, `${(statSync(file).size / 1e6).toFixed(0)} MB`, seconds("waiting"), seconds("working")]);
  }
  printTable(["Offline file", "Size", `Opening to the first matrix, median of ${ROUNDS}`, "Processor time"], rows);
  const widget = gzipSync(readFileSync(join(DIST, "widget.js"))).length;
  printTable(["Before first use", "Gzipped"], [["widget.js", `${(widget / 1000).toFixed(1)} KB`]]);
}
