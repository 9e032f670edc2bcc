/** The classes and training files that jobs are timed on. Every text in one is different. */
import { join } from "node:path";
import { giveUp } from "../../scripts/lib/commands.ts";
import { DATA_FOLDER, hasDataSets, readRows } from "../../scripts/lib/data-sets.ts";
import { toCsv } from "../lib/desk.ts";
import { dice, writer } from "../lib/invented.ts";
import type { Cell } from "./cells.ts";

export type Row = Record<string, string>;

interface Text {
  text: string;
  /** From 0 to `MAX`. It follows the text's topic, so it can be learnt as a mark or a label. */
  mark: number;
}

export const MAX = 3;
export const QUESTIONS = { en: "What do you conclude, and why?", zh: "你能得出什么结论？为什么？" };
export const VIEWS = ["abstract", "keywords"];
export const SOURCE = hasDataSets()
  ? "Texts are cut from ASAP-SAS and CSL."
  : "Texts are invented: set REDPENCIL_DATA for real ones.";

/** Lengths are in words for English and in characters for Chinese. */
const SOURCES = {
  en: {
    file: "asap_sas/asap_sas.csv",
    column: "answer",
    topic: "question_id",
    space: " ",
    short: [4, 18],
    long: [35, 120],
  },
  zh: { file: "csl/csl_category.csv", column: "abstract", topic: "labels", space: "", short: [8, 30], long: [60, 200] },
} as const;
const INVENTED_COUNT = 20_000;

const pools = new Map<string, Text[]>();

/** Each row's sentences or clauses, joined until they are long enough. */
function cutFromDataSet({ language, length }: Cell): Text[] {
  const {
    file,
    column,
    topic,
    space,
    [length]: [least, most],
  } = SOURCES[language];
  const rows = readRows(join(DATA_FOLDER, file));
  const topics = [...new Set(rows.map((row) => row[topic]))];
  return rows.flatMap((row) => {
    const texts: Text[] = [];
    let text = "";
    for (const piece of row[column]?.split(language === "en" ? /(?<=[.?!] )/ : /(?<=[,，;；。])/) ?? []) {
      text += piece;
      const size = text.trim().split(space).length;
      if (size < least) continue;
      if (size <= most) texts.push({ text: text.trim(), mark: topics.indexOf(row[topic]) % (MAX + 1) });
      text = "";
    }
    return texts;
  });
}

function invent({ language, length }: Cell): Text[] {
  const write = length === "short" ? writer(language, 6, 18) : writer(language, 35, 75);
  return Array.from({ length: INVENTED_COUNT }, write).map((text) => ({ text, mark: text.charCodeAt(0) % (MAX + 1) }));
}

/** The first is kept for the reference. */
function pool(cell: Cell): Text[] {
  const key = `${cell.language} ${cell.length}`;
  if (!pools.has(key)) {
    const [all, below] = [hasDataSets() ? cutFromDataSet(cell) : invent(cell), dice()];
    const drawn = [...new Map(all.map((each) => [each.text, { ...each, place: below(2 ** 30) }])).values()];
    pools.set(
      key,
      drawn.sort((a, b) => a.place - b.place),
    );
  }
  return pools.get(key) ?? [];
}

export function reference(cell: Cell): string {
  return pool(cell)[0]?.text ?? "";
}

export function answers(cell: Cell): Text[] {
  const texts = pool(cell).slice(1, cell.size + 1);
  return texts.length === cell.size ? texts : giveUp(`There are only ${texts.length} such texts`);
}

/** One question, whose first `marked` answers have marks. Without a maximum the page does not read it. */
export function classFile(cell: Cell, marked = 0, max = String(MAX)): string {
  const rows = answers(cell).map(({ text, mark }, index) => {
    const setting = index === 0 ? [QUESTIONS[cell.language], reference(cell)] : ["", ""];
    return ["1", ...setting, max, `s${index}`, text, index < marked ? String(mark) : ""];
  });
  return toCsv([["question_id", "question", "reference", "max_score", "answer_id", "answer", "score"], ...rows]);
}

/** Pairs that are or are not one text and its ending, or documents whose keywords are some of their words. */
export function trainingRows(cell: Cell): Row[] {
  const { space } = SOURCES[cell.language];
  return answers(cell).map(({ text, mark }, index, all): Row => {
    const words = text.split(space);
    const keywords = [words.slice(0, 2), words.slice(-3, -1)].map((part) => part.join(space)).join(";");
    if (cell.job === "classify") return { abstract: text, keywords, labels: `topic ${mark}` };
    return index % 2 === 0
      ? { text_a: text, text_b: words.slice(words.length / 3).join(space), label: "same" }
      : { text_a: text, text_b: all[index - 1]?.text ?? "", label: "different" };
  });
}

export function trainingFile(cell: Cell): string {
  const rows = trainingRows(cell);
  return toCsv([Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]);
}
