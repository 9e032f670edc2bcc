/** What the encoding benchmarks encode. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import type { PackName } from "../../pkg/engine.js";
import { ROOT } from "../../scripts/lib/commands.ts";
import { dataSetFile, hasDataSets, readRows } from "../../scripts/lib/data-sets.ts";
import { modelFile } from "./peer-files.ts";

export interface Workload {
  pack: PackName;
  sets: string[];
  count: number;
  /** The least and most tokens in a text. The most is within the pack's window, so both sides do the same work. */
  tokens: [number, number];
}

const WORKLOADS: Workload[] = [
  { pack: "en", sets: ["scientsbank", "mohler"], count: 256, tokens: [0, 256] },
  { pack: "en", sets: ["asap_sas"], count: 48, tokens: [80, 256] },
  { pack: "multilingual", sets: ["le_zh", "asap_zh"], count: 128, tokens: [0, 128] },
  { pack: "multilingual", sets: ["ads_zh"], count: 32, tokens: [70, 128] },
  { pack: "en-nli", sets: ["scientsbank", "mohler"], count: 48, tokens: [0, 512] },
  { pack: "en-nli", sets: ["saf_en"], count: 12, tokens: [100, 200] },
];

export interface Job {
  /** Texts, or for `en-nli` pairs of an answer and its reference. */
  items: string[] | [string, string][];
  /** The peer is handed these, so only Redpencil pays for tokenising. */
  ids: number[][];
}

/** Distinct answers, evenly spaced through the sets. */
export async function jobFor({ pack, sets, count, tokens }: Workload): Promise<Job> {
  const invented = () =>
    readRows(join(ROOT, "tests/fixtures/checks/traps-development.csv")).filter(
      ({ language }) => language === (pack === "multilingual" ? "zh" : "en"),
    );
  const rows = hasDataSets() ? sets.map(dataSetFile).flatMap(readRows) : invented();
  const distinct = [...new Map(rows.map(({ answer = "", reference = "" }) => [answer, reference]))];
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(await modelFile("tokenizer.json", pack), "utf8")), {});
  const usable = distinct.flatMap(([answer, reference]) => {
    const { ids } = tokenizer.encode(answer, pack === "en-nli" ? { text_pair: reference } : {});
    return answer.trim() && ids.length >= tokens[0] && ids.length <= tokens[1] ? [{ answer, reference, ids }] : [];
  });
  const stride = Math.max(1, Math.floor(usable.length / count));
  const chosen = usable.filter((_, index) => index % stride === 0).slice(0, count);
  return {
    items:
      pack === "en-nli"
        ? chosen.map(({ answer, reference }): [string, string] => [answer, reference])
        : chosen.map(({ answer }) => answer),
    ids: chosen.map(({ ids }) => ids),
  };
}

/** Without the data sets there are no long answers. */
export function availableWorkloads(): Workload[] {
  if (hasDataSets()) return WORKLOADS;
  console.log("REDPENCIL_DATA has no data sets, so these are the tests' invented answers, and only short ones.\n");
  return WORKLOADS.filter(({ tokens }) => tokens[0] === 0);
}
