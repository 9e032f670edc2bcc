import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { ROOT } from "./commands.ts";

/** The public data sets, one folder each. They are not part of the project; docs/accuracy.md says where they are from. */
export const DATA_FOLDER = resolve(ROOT, process.env.REDPENCIL_DATA ?? "data");

export function hasDataSets(): boolean {
  return existsSync(dataSetFile("scientsbank"));
}

export function dataSetFile(name: string): string {
  return join(DATA_FOLDER, name, `${name}.csv`);
}

export function readRows(file: string): Record<string, string>[] {
  return parse(readFileSync(file), { columns: true, bom: true });
}
