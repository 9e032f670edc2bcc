/** Rebuilds the tables of docs/accuracy.md from the data sets. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { announce, giveUp, output, ROOT } from "./lib/commands.ts";
import { DATA_FOLDER, dataSetFile, hasDataSets } from "./lib/data-sets.ts";
import { markdownTable } from "./lib/markdown.ts";
import { buildCommandLine, COMMAND_LINE } from "./lib/product.ts";

type Row = Record<string, string>;

const PAGE = join(ROOT, "docs", "accuracy.md");
const TRAIN_THEN_TEST = ["--teach", "train", "--test", "test"];
const TRAIN_THEN_UNSEEN = ["--teach", "train", "--test", "unseen_answers"];
const UNSEEN_QUESTIONS = ["--test", "unseen_questions"];

/** Each run's data set and its options for `redpencil eval`. */
const RUNS = {
  "SciEntsBank, unseen questions": ["scientsbank", ...UNSEEN_QUESTIONS],
  "SciEntsBank, unseen answers": ["scientsbank", ...TRAIN_THEN_UNSEEN],
  "Beetle, unseen questions": ["beetle", ...UNSEEN_QUESTIONS],
  "SAF, unseen questions": ["saf_en", ...UNSEEN_QUESTIONS],
  Mohler: ["mohler"],
  Powergrading: ["powergrading"],
  "ASAP-SAS": ["asap_sas", ...TRAIN_THEN_TEST],
  "ADS (Chinese), all rows": ["ads_zh"],
  "ADS (Chinese), test rows": ["ads_zh", ...TRAIN_THEN_TEST],
  "LE (Chinese), test rows": ["le_zh", ...TRAIN_THEN_TEST],
  "ASAP-ZH (Chinese)": ["asap_zh"],
  "AR-ASAG (Arabic)": ["ar_asag"],
  "SciEntsBank, unseen questions, no references": ["scientsbank", ...UNSEEN_QUESTIONS, "--without-references"],
  "ADS, all rows, no references": ["ads_zh", "--without-references"],
} satisfies Record<string, [string, ...string[]]>;
type Run = keyof typeof RUNS;

/** What is measured: its run, marks shown, how they were picked, columns, and the best published figure. */
const HEADLINES: [string, Run, string, string, string[], string][] = [
  ["right or wrong", "SciEntsBank, unseen questions", "0", "random", ["accuracy"], ""],
  [
    "3-way accuracy / macro-F1",
    "SciEntsBank, unseen questions",
    "0",
    "random",
    ["three_way_accuracy", "three_way_macro_f1"],
    ".692 / .657",
  ],
  ["r", "Mohler", "0", "random", ["r"], "Its two graders agree at .597"],
  ["r", "ADS (Chinese), all rows", "0", "random", ["r"], ""],
  ["right or wrong", "SciEntsBank, unseen questions", "10", "random", ["accuracy"], ""],
  ["mean QWK", "ASAP-SAS", "20", "chosen", ["qwk"], ""],
  ["mean QWK", "ADS (Chinese), test rows", "20", "chosen", ["qwk"], ""],
  [
    "3-way accuracy / macro-F1",
    "SciEntsBank, unseen answers",
    "all",
    "all",
    ["three_way_accuracy", "three_way_macro_f1"],
    ".788 / .783, fine-tuned RoBERTa-large",
  ],
  ["mean QWK", "ASAP-SAS", "all", "all", ["qwk"], ".791"],
];

function evaluate(run: Run): Row[] {
  announce(run);
  const [set, ...options] = RUNS[run];
  return parse(
    output(COMMAND_LINE, ["eval", dataSetFile(set), ...options]) ?? giveUp(`redpencil eval failed on ${run}`),
    { columns: true },
  );
}

const decimal = (value = ""): string => (value === "" ? "–" : Number(value).toFixed(3).replace(/^0/, ""));
const percent = (value = "", digits = 0): string => (value === "" ? "–" : `${(100 * Number(value)).toFixed(digits)}%`);
const shown = (marks: string, picked: string): string =>
  marks === "0" ? "None" : marks === "all" ? "All training" : `${marks} ${picked}`;

if (!hasDataSets())
  giveUp(`${DATA_FOLDER} has no data sets. Set REDPENCIL_DATA; docs/accuracy.md describes the folder.`);
buildCommandLine();
const results = new Map((Object.keys(RUNS) as Run[]).map((run) => [run, evaluate(run)]));
const find = (run: Run, marks: string, picked: string): Row =>
  results.get(run)?.find((row) => row.marks === marks && row.picked === picked) ?? {};

const POINTS = [
  ["0", "random"],
  ["5", "random"],
  ["10", "random"],
  ["20", "random"],
  ["20", "chosen"],
  ["all", "all"],
] as const;
const curve = (cell: (row: Row) => string): string =>
  markdownTable(
    ["Marks shown", ...POINTS.map(([marks, picked]) => shown(marks, picked))],
    [...results.keys()].map((run) => [run, ...POINTS.map(([marks, picked]) => cell(find(run, marks, picked)))]),
  );
const withConfident = (row: Row): string =>
  row.confident_precision
    ? `${percent(row.confident_share)} at ${percent(row.confident_precision, 1)}`
    : row.agreement
      ? "none"
      : "–";

const tables: Record<string, string> = {
  headlines: markdownTable(
    ["Data set", "Marks shown", "Measure", "Redpencil", "Best published"],
    HEADLINES.map(([measure, run, marks, picked, columns, published]) => {
      const figures = columns.map((column) => decimal(find(run, marks, picked)[column]));
      return [run, shown(marks, picked), measure, figures.join(" / "), published];
    }),
  ),
  curves: curve((row) => (row.agreement ? `${percent(row.agreement)}, ${decimal(row.r)}, ${decimal(row.qwk)}` : "–")),
  confidence: curve(withConfident),
};

let page = readFileSync(PAGE, "utf8");
for (const [name, table] of Object.entries(tables)) {
  page = page.replace(new RegExp(`(<!-- ${name} -->\n)[^]*?(<!-- /${name} -->)`), `$1${table}$2`);
}
writeFileSync(PAGE, page);
announce(`Wrote ${PAGE}`);
