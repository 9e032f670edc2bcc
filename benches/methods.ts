/** Training time after encoding, on two published data sets, in Chromium. */
import { join } from "node:path";
import { DATA_FOLDER, hasDataSets, readRows } from "../scripts/lib/data-sets.ts";
import { printTable } from "./lib/machine.ts";
import { BARE_PAGE, withSite } from "./lib/site.ts";
import { timeTraining } from "./lib/training.ts";

const TRAININGS = [
  { name: "MatchPyramid on MSRP", language: "en", file: "msrp/msrp.csv", views: undefined },
  { name: "MVCA on CSL", language: "zh", file: "csl/csl_category.csv", views: ["abstract", "keywords", "title"] },
];

export async function run(): Promise<void> {
  if (!hasDataSets()) return console.log("Timing the methods needs the data sets; set REDPENCIL_DATA.\n");
  const rows: string[][] = [];
  await withSite(async (visit) => {
    const page = await visit(BARE_PAGE);
    for (const { name, language, file, views } of TRAININGS) {
      const teaching = readRows(join(DATA_FOLDER, file)).filter(({ split }) => split === "train");
      const { afterEncoding } = await timeTraining(page, language, teaching, views);
      rows.push([name, `${(afterEncoding / 1000).toFixed(1)} s`]);
    }
  });
  printTable(["Training", "Time after encoding"], rows);
}
