import type { DownloadProgress } from "../engine/pack-files.ts";

export interface LoadOptions {
  /** `auto`, the default, or a tag such as `en` or `zh`. */
  language?: string;
  /** The most workers that encode with one pack. The default suits the machine's cores and memory. */
  workers?: number;
  /** The address of the folder that holds `packs/` and `wasm/`, if that is not the library's own. */
  base?: string | URL;
  onDownload?: (progress: DownloadProgress) => void;
  /** Uses the named kernel instead of the fastest, for measuring it. */
  kernel?: string;
}

const MOST_WORKERS = 64;

/** A misspelt option would otherwise be ignored without a word. */
export function refuseUnknown(what: string, given: object, known: string[]): void {
  if (typeof given !== "object" || given === null) throw new TypeError(`${what} takes an object`);
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown) throw new TypeError(`${what} has no option \`${unknown}\`; it has ${known.join(", ")}`);
}

export function requireStrings(what: string, values: unknown): void {
  if (!Array.isArray(values)) throw new TypeError(`${what} must be an array`);
  const index = values.findIndex((value) => typeof value !== "string");
  if (index >= 0) throw new TypeError(`${what} must be strings, but item ${index} is ${typeof values[index]}`);
}

export function checkLoadOptions(options: LoadOptions): void {
  refuseUnknown("load", options, ["language", "workers", "base", "onDownload", "kernel"]);
  const { workers = 1, language = "auto" } = options;
  if (typeof language !== "string") throw new TypeError("language must be a string");
  if (!Number.isInteger(workers) || workers < 1 || workers > MOST_WORKERS) {
    throw new RangeError(`workers must be a whole number from 1 to ${MOST_WORKERS}, not ${workers}`);
  }
}
