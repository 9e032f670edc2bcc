import { engine } from "../engine/site-engine.ts";

/** For a file input's `accept`. */
export const TABLE_FILES = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.zip";

/** The bytes of a table's file. One that is too large is refused before it is read. */
export async function readTableFile(file: File): Promise<Uint8Array> {
  await engine().sheets.checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
