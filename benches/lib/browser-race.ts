/** Encoding in Chromium, beside onnxruntime-web. */
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import type { PackName } from "../../pkg/engine.js";
import { ROOT } from "../../scripts/lib/commands.ts";
import type * as Library from "../../www/library/browser.ts";
import { jobFor, type Workload } from "./encoding-jobs.ts";
import { launchOn, printTable } from "./machine.ts";
import { servePeer, startPeer } from "./peer.ts";
import { describeJob, ROUNDS, race, type TimeOurs } from "./race.ts";

export interface Setting {
  flags: string[];
  kernel?: string;
}

export const AS_SHIPPED: Setting = { flags: [] };
export const WITHOUT_VNNI: Setting = { flags: ["--js-flags=--no-enable-avx-vnni"] };
export const PLAIN_SIMD: Setting = { flags: [], kernel: "simd" };

async function startRedpencil(page: Page, pack: PackName, workers: number, kernel: string | undefined) {
  const grader = await page.evaluateHandle(
    async (options) => ((await import(`${location.origin}/redpencil.js`)) as typeof Library).load(options),
    { language: pack === "multilingual" ? "zh" : "en", workers, kernel },
  );
  const time: TimeOurs = (items) =>
    grader.evaluate(
      async (grader, { pack, items }) => {
        const start = performance.now();
        await (pack === "en-nli" ? grader.infer(items as [string, string][]) : grader.embed(items as string[]));
        return performance.now() - start;
      },
      { pack, items },
    );
  return { kernel: await grader.evaluate((grader) => grader.kernel()), time };
}

export async function raceInChromium(workloads: Workload[], settings: Setting[], coreCounts: number[]): Promise<void> {
  const site = await preview({ root: ROOT, preview: { port: 0 } });
  const rows: string[][] = [];
  let version = "";
  for (const workload of workloads) {
    const [job, peerServer] = [await jobFor(workload), await servePeer(workload.pack)];
    for (const { flags, kernel } of settings) {
      for (const cores of coreCounts) {
        const browser = await launchOn(cores, flags);
        version = browser.version();
        const [ourPage, peerPage] = [await browser.newPage(), await browser.newPage()];
        await ourPage.goto(`${site.resolvedUrls?.local[0]}packs/en/pack.json`);
        await peerPage.goto(`http://127.0.0.1:${(peerServer.address() as AddressInfo).port}/`);
        const ours = await startRedpencil(ourPage, workload.pack, cores, kernel);
        const figures = await race(job, ours.time, await startPeer(peerPage, cores));
        rows.push([`\`${workload.pack}\``, describeJob(job), `\`${ours.kernel}\``, String(cores), ...figures]);
        await browser.close();
      }
    }
    peerServer.close();
  }
  await site.close();
  console.log(`Tokens a second in Chromium ${version}; median of ${ROUNDS} rounds.\n`);
  printTable(["Pack", "Texts × tokens", "Kernel", "Cores", "Redpencil", "onnxruntime-web", "Ratio"], rows);
}
