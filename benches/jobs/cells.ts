/** Which jobs are timed, through which face and on what. */
import { giveUp } from "../../scripts/lib/commands.ts";

const CHOICES = {
  job: ["marking", "taught", "export", "compare", "match", "classify"],
  face: ["page", "library", "command-line"],
  language: ["en", "zh"],
  length: ["short", "long"],
  size: ["30", "1000", "10000"],
} as const;

type Dimension = keyof typeof CHOICES;
export type Cell = { [Name in Exclude<Dimension, "size">]: (typeof CHOICES)[Name][number] } & { size: number };

/** Each figure's name, with its milliseconds or megabytes. */
export type Figures = Record<string, number | { megabytes: number }>;

/** What runs when nothing is chosen: every job and face, with 10,000 answers only where that is quick or telling. */
const USUAL = [
  "job=marking face=page length=short",
  "job=marking face=page length=long size=1000",
  "job=marking face=library,command-line length=short size=1000",
  "job=marking face=library,command-line language=zh length=short size=10000",
  "job=taught face=page language=en length=short size=5000",
  "job=export length=long size=1000,10000",
  "job=compare length=long",
  "job=match,classify language=en length=short size=1000",
  "job=match,classify face=library language=zh length=short size=1000",
];

/** `selectors` are such as `size=30,1000`. A dimension that none names takes all its choices. */
export function chosenCells(selectors: string[]): Cell[] {
  const selections = selectors.length === 0 ? USUAL.map((line) => line.split(" ")) : [selectors];
  return selections.flatMap(cellsOf);
}

function cellsOf(selectors: string[]): Cell[] {
  const chosen: Record<string, readonly string[]> = { ...CHOICES };
  for (const selector of selectors) {
    const [name = "", list = ""] = selector.split("=");
    const choices: readonly string[] = CHOICES[name as Dimension] ?? refuse(selector);
    const isKnown = (value: string): boolean => (name === "size" ? /^[1-9]\d+$/.test(value) : choices.includes(value));
    if (list !== "all") chosen[name] = list.split(",").every(isKnown) ? list.split(",") : refuse(selector);
  }
  const cells = Object.entries(chosen).reduce<Record<string, string>[]>(
    (cells, [name, values]) => cells.flatMap((cell) => values.map((value) => ({ ...cell, [name]: value }))),
    [{}],
  );
  // Compare takes one pair of texts, whatever the size.
  const wanted = cells.filter(({ job, size }) => job !== "compare" || size === chosen.size?.[0]);
  return wanted.map((cell) => ({ ...cell, size: cell.job === "compare" ? 2 : Number(cell.size) }) as Cell);
}

function refuse(selector: string): never {
  const choices = Object.entries(CHOICES).map(([name, values]) => `${name}=${values.join(",")}`);
  return giveUp(`${selector} chooses nothing. The choices are ${choices.join(" ")}, or all, or another size`);
}
