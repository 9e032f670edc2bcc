/** Asks whether the shipped MatchPyramid knows anything that the grader does not. Needs `npm run build`. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { ROOT } from "./lib/commands.ts";
import { dataSetFile, readRows } from "./lib/data-sets.ts";

type Row = Record<string, string | undefined>;

const folder = mkdtempSync(join(tmpdir(), "redpencil-"));

function run(command: string, rows: Row[], ...options: string[]): Row[] {
  const file = join(folder, "rows.csv");
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))];
  const quoted = (cell = ""): string => `"${cell.replaceAll('"', '""')}"`;
  writeFileSync(file, lines.map((cells) => cells.map(quoted).join(",")).join("\n"));
  const program = join(ROOT, "target/release/redpencil");
  return parse(execFileSync(program, [command, file, ...options], { stdio: "pipe", maxBuffer: 1e8 }), {
    columns: true,
  });
}

/** Each answer with what the grader, given no marks, and the shipped model make of it. */
function judged(rows: Row[], pack: string): Row[] {
  const unmarked = rows.map(({ question_id, question, reference, answer, max_score }) => {
    return { question_id, question, reference, answer, max_score };
  });
  const pairs = rows.map(({ reference, answer }) => ({ text_a: reference?.split(" ||| ")[0], text_b: answer }));
  const grades = run("grade", unmarked);
  const verdicts = run("match", pairs, "--load", join(ROOT, `src/tasks/shipped/${pack}.json`));
  return rows.map((row, index) => ({ ...grades[index], ...verdicts[index], ...row }));
}

function pearson(a: number[], b: number[]): number {
  const centred = (values: number[]): number[] => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  };
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
  const [x, y] = [centred(a), centred(b)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

const traps = readRows(join(ROOT, "tests/fixtures/checks/traps-held-out.csv"));
for (const [language, pack] of Object.entries({ en: "en", zh: "multilingual" })) {
  const rows = judged(
    traps.filter((row) => row.language === language && /^(honest|shuffled)$/.test(row.kind ?? "")),
    pack,
  );
  for (const kind of ["shuffled", "honest"]) {
    const ofKind = rows.filter((row) => row.kind === kind);
    const flagged = ofKind.filter(({ flags }) => flags).length;
    const either = ofKind.filter(({ flags, predicted }) => flags || predicted === "jumbled").length;
    console.log(
      `${language}, ${kind}: of ${ofKind.length} answers, ${flagged} flagged; ${either} with MatchPyramid too`,
    );
  }
}

const everyQuestion = readRows(dataSetFile("mohler"));
const chosen = [...new Set(everyQuestion.map((row) => row.question_id))].filter((_, index) => index % 4 === 0);
const answers = judged(
  everyQuestion.filter((row) => chosen.includes(row.question_id)),
  "en",
);
const marks = answers.map(({ score }) => Number(score));
const expected = answers.map(({ expected }) => Number(expected));
const same = answers.map(({ predicted, confidence }) =>
  predicted === "same" ? Number(confidence) : 1 - Number(confidence),
);
const [grader, pyramid, overlap] = [pearson(marks, expected), pearson(marks, same), pearson(expected, same)];
// The multiple correlation: what the best blend reaches on the very rows that it is fitted to.
const both = Math.sqrt((grader ** 2 + pyramid ** 2 - 2 * grader * pyramid * overlap) / (1 - overlap ** 2));
const [first, second, third] = [grader, pyramid, both].map((r) => r.toFixed(3));
console.log(
  `Mohler, ${answers.length} answers: r ${first} for the grader, ${second} for MatchPyramid, ${third} blended`,
);
rmSync(folder, { recursive: true });
