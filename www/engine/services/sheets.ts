import type { ImportOptions } from "../../../pkg/engine.js";
import init, {
  ClassFile,
  checkFileSize,
  exportCsv,
  exportOutlook,
  exportWorkbook,
  readTextTable,
  writePredictions,
} from "../../../pkg/sheets.js";
import type { Calls } from "../calls.ts";
import { engineMissing } from "../messaging.ts";

export interface ImportRequest {
  /** A file's bytes, or pasted text. */
  source: Uint8Array | string;
  questions?: Uint8Array;
  options: ImportOptions;
}

/** Every request carries its file, so the worker keeps no student's work and can be restarted at any time. */
function withFile<Result>({ source }: ImportRequest, use: (file: ClassFile) => Result): Result {
  const file = typeof source === "string" ? ClassFile.paste(source) : ClassFile.open(source);
  try {
    return use(file);
  } finally {
    file.free();
  }
}

const calls = {
  checkFileSize,
  preview: (request: ImportRequest) => withFile(request, (file) => file.preview(request.options, request.questions)),
  read: (request: ImportRequest) => withFile(request, (file) => file.read(request.options, request.questions)),
  exportOutlook,
  exportCsv,
  exportWorkbook,
  readTextTable,
  writePredictions,
};

/** These calls have a wasm module of their own, which the first of them loads. */
export function api(readWasm: () => Promise<Uint8Array>): Calls<typeof calls> {
  let loading: Promise<unknown> | undefined;
  const load = async (): Promise<unknown> => init({ module_or_path: await readWasm() }).catch(engineMissing);
  const onceLoaded =
    (call: CallableFunction) =>
    async (...parameters: unknown[]): Promise<unknown> => {
      loading ??= load();
      await loading.catch((error: unknown) => {
        loading = undefined;
        throw error;
      });
      return call(...parameters);
    };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, onceLoaded(call)])) as never;
}
