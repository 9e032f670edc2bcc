/** How often Chromium and the command line suggest different marks for the same class. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { giveUp, output, ROOT } from "../scripts/lib/commands.ts";
import { dataSetFile, hasDataSets, readRows } from "../scripts/lib/data-sets.ts";
import { COMMAND_LINE } from "../scripts/lib/product.ts";
import type * as Library from "../www/library/browser.ts";
import { toCsv } from "./lib/desk.ts";
import { printTable } from "./lib/machine.ts";
import { BARE_PAGE, withSite } from "./lib/site.ts";

type Row = Record<string, string>;

const COLUMNS = ["question_id", "question", "reference", "answer", "score", "max_score"];
const SPLITS = { scientsbank: "unseen_questions", ads_zh: "test" };

/** Every fifth answer keeps its mark. */
function questions(name: string, split: string): Row[][] {
  const rows = readRows(dataSetFile(name)).filter((row) => row.split === split);
  const hidden = rows.map((row, index): Row => ({ ...row, score: index % 5 === 0 ? (row.score ?? "") : "" }));
  return [...new Set(rows.map((row) => row.question_id))].map((id) => hidden.filter((row) => row.question_id === id));
}

function onCommandLine(rows: Row[]): Row[] {
  const file = join(ROOT, "target", "bench", "parity.csv");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, toCsv([COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column] ?? ""))]));
  return parse(output(COMMAND_LINE, ["grade", file]) ?? giveUp("redpencil grade failed"), { columns: true });
}

export async function run(): Promise<void> {
  if (!hasDataSets()) return console.log("Parity needs the data sets; set REDPENCIL_DATA.\n");
  const table: string[][] = [];
  await withSite(async (visit) => {
    const page = await visit(BARE_PAGE);
    for (const [name, split] of Object.entries(SPLITS)) {
      const classes = questions(name, split);
      const graded = await page.evaluate(async (classes) => {
        const grader = await ((await import(`${location.origin}/redpencil.js`)) as typeof Library).load();
        const results = [];
        for (const rows of classes) {
          const { question = "", reference = "", max_score } = rows[0] ?? {};
          const answers = rows.map(({ answer = "", score }) => ({ text: answer, mark: score ? Number(score) : null }));
          results.push(...(await grader.grade({ question, references: [reference], max: Number(max_score), answers })));
        }
        grader.close();
        return results;
      }, classes);
      const printed = onCommandLine(classes.flat());
      const marks = graded.filter(({ suggested }, row) => suggested !== Number(printed[row]?.suggested));
      const statuses = graded.filter(({ status }, row) => status !== printed[row]?.status);
      table.push([name, ...[graded, marks, statuses].map(({ length }) => String(length))]);
    }
  });
  printTable(["Data set", "Answers", "Different suggestion", "Different status"], table);
}
