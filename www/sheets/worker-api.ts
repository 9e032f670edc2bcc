import {
  ClassFile,
  checkFileSize,
  exportCsv,
  exportOutlook,
  exportWorkbook,
  type ImportOptions,
} from "../../pkg/engine.js";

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

export function api() {
  return {
    checkFileSize,
    preview: (request: ImportRequest) => withFile(request, (file) => file.preview(request.options, request.questions)),
    read: (request: ImportRequest) => withFile(request, (file) => file.read(request.options, request.questions)),
    exportOutlook,
    exportCsv,
    exportWorkbook,
  };
}
