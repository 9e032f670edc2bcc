/** What marking in a language downloads, and whether this browser has it already. */
import type { Manifest, PackFile, PackName } from "../../pkg/engine.js";
import { PACK_CACHE } from "../engine/browser-platform.ts";
import { servedAs } from "../engine/served-file.ts";
import { engine } from "../engine/site-engine.ts";

const PACKS = { en: ["en", "en-nli"], mul: ["multilingual"] } satisfies Record<string, PackName[]>;
export type Models = keyof typeof PACKS;

export interface Need {
  bytes: number;
  isStored: boolean;
}

/** The rest of the vocabulary is fetched when a text first needs it. */
async function usualFiles(pack: PackName): Promise<PackFile[]> {
  const { tokenizer, positions, vocabulary, commonParts, network }: Manifest = await (
    await fetch(`packs/${pack}/pack.json`)
  ).json();
  const files = [tokenizer, positions, ...vocabulary.slice(0, commonParts), ...network];
  return files.map((file) => ({ ...file, name: `packs/${pack}/${file.name}` }));
}

export async function needOf(models: Models): Promise<Need> {
  const files = (await Promise.all(PACKS[models].map(usualFiles))).flat();
  const stored = await Promise.all(files.map(({ name }) => globalThis.caches?.match(name, { cacheName: PACK_CACHE })));
  return { bytes: files.reduce((sum, file) => sum + servedAs(file).bytes, 0), isStored: stored.every(Boolean) };
}

/** Grading anything makes the engine fetch, check and store exactly what real marking needs. */
export async function store(language: Models): Promise<void> {
  await engine().text.grade({ language, references: ["Ice melts."], answers: [{ text: "It turns to water." }] });
}
