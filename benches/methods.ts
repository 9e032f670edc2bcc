/** Training time after encoding, and Compare's delay from a keystroke to the new picture, in Chromium. */
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { preview } from "vite";
import { ROOT } from "../scripts/lib/commands.ts";
import { DATA_FOLDER, hasDataSets, readRows } from "../scripts/lib/data-sets.ts";
import type * as Library from "../www/library/browser.ts";
import { launchOn, median, printTable } from "./lib/machine.ts";

const TRAININGS = [
  { name: "MatchPyramid, MSRP", file: "msrp/msrp.csv", views: undefined },
  { name: "MVCA, CSL", file: "csl/csl_category.csv", views: ["abstract", "keywords", "title"] },
];

/** Thirty words a side. */
const TYPING = {
  English: [
    "When warm wet air touches a cold glass it cools down, and the water vapour in it condenses into tiny drops that slowly join together and run down the side.",
    "The glass is colder than the room, so the air next to it loses heat and can hold less vapour, which then turns into liquid water on the outside surface.",
  ],
  Chinese: [
    "温暖潮湿的空气碰到冰冷的玻璃杯以后温度下降，其中的水蒸气就凝结成小水珠，慢慢流下来。",
    "杯子比房间里冷，旁边的空气失去热量，容纳不下那么多水蒸气，于是在杯子外面变成液态水。",
  ],
} as const;

function trainingSeconds(page: Page, rows: Record<string, string>[], views: string[] | undefined): Promise<number> {
  return page.evaluate(
    async ({ rows, views }) => {
      const redpencil = await ((await import(`${location.origin}/redpencil.js`)) as typeof Library).load();
      let encoded = 0;
      // An object's method, since the transpiler would name an arrow function with a helper that the page lacks.
      const options = {
        onProgress({ stage }: { stage: string }): void {
          if (stage === "encoding") encoded = performance.now();
        },
      };
      await (views ? redpencil.trainClassify(rows, { views, ...options }) : redpencil.trainMatch(rows, options));
      redpencil.close();
      return (performance.now() - encoded) / 1000;
    },
    { rows, views },
  );
}

/** Until the matrix has been redrawn and laid out. */
async function keystrokeMilliseconds(page: Page, [a, b]: readonly [string, string]): Promise<number> {
  await page.getByLabel("First text").first().fill(a);
  await page.getByLabel("Second text").first().fill(b);
  await page.waitForFunction((b) => document.querySelector("rp-matrix")?.comparison?.b.text === b, b);
  const times = await page.evaluate(async (b) => {
    const [field, matrix] = [document.querySelectorAll("textarea")[1], document.querySelector("rp-matrix")];
    const times: number[] = [];
    for (let round = 0; field && matrix && round < 41; round++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      field.value = b + String.fromCharCode(97 + (round % 26));
      const start = performance.now();
      const redrawn = new Promise<void>((resolve) =>
        matrix.addController({
          hostUpdated(): void {
            if (matrix.comparison?.b.text === field.value) resolve();
          },
        }),
      );
      field.dispatchEvent(new Event("input"));
      await redrawn;
      matrix.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, b);
  return median(times);
}

export async function run(): Promise<void> {
  const [site, browser] = [await preview({ root: ROOT, preview: { port: 0 } }), await launchOn(2)];
  const [page, address] = [await browser.newPage({ locale: "en-GB" }), site.resolvedUrls?.local[0]];
  page.setDefaultTimeout(120_000);
  const rows: string[][] = [];
  await page.goto(`${address}#/compare`);
  for (const [language, texts] of Object.entries(TYPING)) {
    rows.push([`Compare, a keystroke, ${language}`, `${(await keystrokeMilliseconds(page, texts)).toFixed(0)} ms`]);
  }
  await page.goto(`${address}packs/en/pack.json`);
  if (!hasDataSets()) console.log("REDPENCIL_DATA has no data sets, so training is not timed.\n");
  for (const { name, file, views } of hasDataSets() ? TRAININGS : []) {
    const teaching = readRows(join(DATA_FOLDER, file)).filter(({ split }) => split === "train");
    rows.push([`Training after encoding: ${name}`, `${(await trainingSeconds(page, teaching, views)).toFixed(1)} s`]);
  }
  printTable([`Chromium ${browser.version()}, 2 cores`, "Time"], rows);
  await Promise.all([browser.close(), site.close()]);
}
