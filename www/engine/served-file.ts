import type { PackFile } from "../../pkg/engine.js";

export type ServedFile = Pick<PackFile, "name" | "bytes">;

/** The form in which a site has the file. Its name does not end in `.gz`, which some hosts would unpack in passing. */
export function servedAs({ name, bytes, gzipped }: PackFile): ServedFile {
  return gzipped ? { name: name.replace(/\.bin$/, "-gzip.bin"), bytes: gzipped } : { name, bytes };
}
