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
async function secondsToFirstMatrix(file: string, locale: string): Promise<number> {
  const browser = await launchOn(2);
  const page = await browser.newPage({ locale });
  await page.goto(`${pathToFileURL(file)}#/compare`, { waitUntil: "commit" });
  const drawn = await page.waitForFunction(
    () => document.querySelector("rp-matrix")?.shadowRoot?.querySelector(".shades") && performance.now(),
    undefined,
    { timeout: 120_000 },
  );
  const milliseconds = Number(await drawn.jsonValue());
  await browser.close();
  return milliseconds / 1000;
}

export async function run(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, locale] of Object.entries(FILES)) {
    const file = join(DIST, "offline", name);
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await secondsToFirstMatrix(file, locale));
    rows.push([name, `${(statSync(file).size / 1e6).toFixed(0)} MB`, `${median(times).toFixed(2)} s`]);
  }
  printTable(["Offline file", "Size", `Opening to the first matrix, median of ${ROUNDS}`], rows);
  const widget = gzipSync(readFileSync(join(DIST, "widget.js"))).length;
  printTable(["Before first use", "Gzipped"], [["widget.js", `${(widget / 1000).toFixed(1)} KB`]]);
}
