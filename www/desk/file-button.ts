import type { TemplateResult } from "lit";
import { fileButton } from "../sheets/file-button.ts";
import { PROJECT_EXTENSION } from "./session.ts";

export function projectFileButton(label: string, chosen: (file: File) => void): TemplateResult {
  // Tablets grey out files whose extension they do not know, unless their general type is allowed too.
  return fileButton(label, "", chosen, `${PROJECT_EXTENSION},application/octet-stream`);
}
