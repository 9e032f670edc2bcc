/** Encoding speed in Chromium, beside onnxruntime-web. */
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import { ROOT } from "../scripts/lib/commands.ts";
import { dataSetFile, hasDataSets, readRows } from "../scripts/lib/data-sets.ts";
import type * as Library from "../www/library/browser.ts";
import { launchOn, median, printTable } from "./lib/machine.ts";
import { servePeer, startPeer, tokenIds } from "./lib/peer.ts";

const ROUNDS = 5;
const ANSWERS = 256;
const PEER_BATCHES = [8, 32];

interface Setting {
  name: string;
  flags: string[];
  kernel?: string;
}

const SETTINGS: Setting[] = [
  { name: "As shipped", flags: [] },
  { name: "VNNI switched off", flags: ["--js-flags=--no-enable-avx-vnni"] },
  { name: "Plain SIMD", flags: [], kernel: "simd" },
];

/** Distinct answers, evenly spaced through the sets. */
function answers(): string[] {
  const files = hasDataSets()
    ? ["scientsbank", "mohler"].map(dataSetFile)
    : [join(ROOT, "tests/fixtures/checks/traps-development.csv")];
  if (!hasDataSets()) console.log("REDPENCIL_DATA has no data sets, so these are the tests' invented answers.\n");
  const all = [...new Set(files.flatMap(readRows).map((row) => row.answer ?? ""))].filter((text) =>
    /^[ -~]+$/.test(text),
  );
  return Array.from({ length: ANSWERS }, (_, index) => all[Math.floor((index * all.length) / ANSWERS)] ?? "");
}

async function startRedpencil(page: Page, workers: number, kernel: string | undefined) {
  const grader = await page.evaluateHandle(
    async (options) => ((await import(`${location.origin}/redpencil.js`)) as typeof Library).load(options),
    { language: "en", workers, kernel },
  );
  return {
    kernel: await grader.evaluate((grader) => grader.kernel()),
    time: (texts: string[]): Promise<number> =>
      grader.evaluate(async (grader, texts) => {
        const start = performance.now();
        await grader.embed(texts);
        return performance.now() - start;
      }, texts),
  };
}

export async function run(): Promise<void> {
  const texts = answers();
  const ids = await tokenIds(texts);
  const tokens = ids.flat().length;
  const [site, peerServer] = [await preview({ root: ROOT, preview: { port: 0 } }), await servePeer()];
  const rows: string[][] = [];
  let version = "";
  for (const { name, flags, kernel } of SETTINGS) {
    for (const cores of [1, 2]) {
      const browser = await launchOn(cores, flags);
      version = browser.version();
      const [ourPage, peerPage] = [await browser.newPage(), await browser.newPage()];
      await ourPage.goto(`${site.resolvedUrls?.local[0]}packs/en/pack.json`);
      await peerPage.goto(`http://127.0.0.1:${(peerServer.address() as AddressInfo).port}/`);
      const ours = await startRedpencil(ourPage, cores, kernel);
      const peer = await startPeer(peerPage, cores);
      const engines = [() => ours.time(texts), ...PEER_BATCHES.map((batch) => () => peer(ids, batch))];
      const times = engines.map((): number[] => []);
      for (let round = 0; round <= ROUNDS; round++) {
        for (const [index, time] of engines.entries()) times[index]?.push(await time());
      }
      const [ourRate = 0, ...peerRates] = times.map(([_warmUp, ...rest]) => (tokens * 1000) / median(rest));
      const peerRate = Math.max(...peerRates);
      const rates = [ourRate, peerRate].map((rate) => Math.round(rate).toLocaleString("en"));
      rows.push([name, ours.kernel, String(cores), ...rates, `${(ourRate / peerRate).toFixed(2)}×`]);
      await browser.close();
    }
  }
  await site.close();
  peerServer.close();
  console.log(
    `Encoding ${ANSWERS} answers (${tokens} tokens) with the en pack in Chromium ${version}; median of ${ROUNDS} rounds.\n`,
  );
  printTable(["Setting", "Kernel", "Cores", "Redpencil, tokens/s", "onnxruntime-web, tokens/s", "Ratio"], rows);
}
