/** From opening a tab to the first result, on a first visit and on later ones, beside onnxruntime-web. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/lib/chromium.ts";
import { ROOT } from "../scripts/lib/commands.ts";
import { dataSetFile, hasDataSets, readRows } from "../scripts/lib/data-sets.ts";
import { DIST } from "../scripts/lib/files.ts";
import { COMMAND_LINE } from "../scripts/lib/product.ts";
import { wasmPaths } from "../scripts/lib/vite-plugins.ts";
import { toCsv } from "./lib/desk.ts";
import { heldTo, median, printTable } from "./lib/machine.ts";
import { modelFile, q8Model } from "./lib/peer-files.ts";
import { type StaticHost, staticHost } from "./lib/static-host.ts";
import { onGradePage, reopening, type Visitor, type Work, withLibrary, withPeer } from "./lib/visitors.ts";

const ANSWERS = 150;
const LATER_VISITS = 5;
/** For the browser to finish writing its caches, and to end the last tab's process. */
const SETTLING_MS = 500;
const LANGUAGES = {
  en: { name: "English", set: "scientsbank", pack: "en" },
  zh: { name: "Chinese", set: "le_zh", pack: "multilingual" },
} as const;
const FACES: Record<string, [string, Visitor]> = {
  peer: ["onnxruntime-web, vectors", withPeer],
  library: ["Library, vectors", withLibrary],
  page: ["Grade, a new class", onGradePage],
  reopened: ["Grade, a stored project", reopening()],
};
const PEER_HEADERS = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

type Language = keyof typeof LANGUAGES;

/** A new class for each visit, so that no reading can be reused: answers spaced through a set, under one question. */
function classes(language: Language, size: number): Work[] {
  const rows = readRows(dataSetFile(LANGUAGES[language].set));
  const all = [...new Set(rows.map((row) => row.answer ?? ""))];
  const { question = "", reference = "" } = rows[0] ?? {};
  return Array.from({ length: 1 + LATER_VISITS }, (_, visit) => {
    const answers = Array.from({ length: size }, (_, at) => all[visit + Math.floor((at * all.length) / size)] ?? "");
    const header = ["question", "reference", "max_score", "answer"];
    return { language, answers, csv: toCsv([header, ...answers.map((answer) => [question, reference, "2", answer])]) };
  });
}

/** Each visit is a new tab in one browser profile, which starts empty and is kept on disk. */
async function visit(visitor: Visitor, host: StaticHost, works: Work[]) {
  const profile = mkdtempSync(join(tmpdir(), "redpencil-visits-"));
  const options = { executablePath: findChromium(), locale: "en-GB" };
  const browser = await heldTo(2, () => chromium.launchPersistentContext(profile, options));
  const times: number[] = [];
  host.sent.length = 0;
  let bytes = 0;
  for (const work of works) {
    await pause(SETTLING_MS);
    const page = await browser.newPage();
    times.push(await visitor(page, host.address, work));
    // The contradiction check's pack comes after the first suggestions.
    bytes ||= host.sent.reduce((sum, { path, bytes }) => sum + (path.includes("en-nli/") ? 0 : bytes), 0);
    await page.close();
  }
  await browser.close();
  rmSync(profile, { recursive: true });
  return { bytes, first: times[0] ?? 0, later: median(times.slice(1)) };
}

async function peerHost(language: Language): Promise<StaticHost> {
  const { pack } = LANGUAGES[language];
  const files: Record<string, string> = {
    "model.onnx": await q8Model(pack),
    "tokenizer.json": await modelFile("tokenizer.json", pack),
    "tokenizers.min.mjs": join(ROOT, "node_modules/@huggingface/tokenizers/dist/tokenizers.min.mjs"),
  };
  return staticHost((path) => files[path] ?? join(ROOT, "node_modules/onnxruntime-web/dist", path), PEER_HEADERS);
}

const megabytes = (bytes: number, digits = 1): string => `${(bytes / 1e6).toFixed(digits)} MB`;
const milliseconds = (time: number): string => `${time.toFixed(0)} ms`;

async function visits(language: Language, isChosen: (face: string) => boolean): Promise<string[][]> {
  const [site, peer] = [await staticHost((path) => join(DIST, path || "index.html")), await peerHost(language)];
  const works = classes(language, ANSWERS);
  const rows: string[][] = [];
  let peerTime: number | undefined;
  for (const [face, [name, visitor]] of Object.entries(FACES).filter(([face]) => isChosen(face))) {
    const host = face === "peer" ? peer : site;
    // The host reads and compresses each file when it is first asked for, which is no part of a visit.
    await visit(visitor, host, works.slice(0, 1));
    const { bytes, first, later } = await visit(visitor, host, works);
    const ratio = peerTime ? `${(peerTime / later).toFixed(1)}×` : "";
    if (face === "peer") peerTime = later;
    rows.push([LANGUAGES[language].name, name, megabytes(bytes), milliseconds(first), milliseconds(later), ratio]);
  }
  site.close();
  peer.close();
  return rows;
}

/** One answer, so that nearly all the time is loading. English loads two packs. */
function commandLineStart(language: Language): string[] {
  const file = join(ROOT, "target", "one-answer.csv");
  const times = classes(language, 1).map(({ csv }) => {
    writeFileSync(file, csv);
    const start = performance.now();
    execFileSync(COMMAND_LINE, ["grade", file], { stdio: "ignore" });
    return performance.now() - start;
  });
  return [LANGUAGES[language].name, "Command line, one answer", "", "", milliseconds(median(times.slice(1))), ""];
}

/** `language=en` or `face=peer,page` chooses among the rows. */
export async function run(selectors: string[]): Promise<void> {
  const gzipped = (path: string): string => megabytes(gzipSync(readFileSync(join(DIST, path))).length, 2);
  const sizes = Object.entries(wasmPaths()).map(([name, path]) => [`\`${name}\``, gzipped(path)]);
  printTable(["Wasm module", "Gzipped"], sizes);
  if (!hasDataSets()) return console.log("REDPENCIL_DATA has no data sets, so visits are not timed.\n");
  const chosen = new URLSearchParams(selectors.join("&"));
  const has = (key: string, value: string): boolean => chosen.get(key)?.split(",").includes(value) ?? true;
  const rows: string[][] = [];
  for (const language of (["en", "zh"] as const).filter((language) => has("language", language))) {
    rows.push(...(await visits(language, (face) => has("face", face))));
    if (has("face", "command-line")) rows.push(commandLineStart(language));
  }
  printTable(["Language", `${ANSWERS} answers`, "Download", "First visit", "Later visit", "Over the peer"], rows);
}
