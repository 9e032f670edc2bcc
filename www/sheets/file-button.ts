import { html, type TemplateResult } from "lit";
import { TABLE_FILES } from "./read-file.ts";

export function fileButton(
  label: string,
  look: string,
  chosen: (file: File) => void,
  accept: string = TABLE_FILES,
): TemplateResult {
  const take = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = "";
    if (file) chosen(file);
  };
  return html`<label class="button file-button ${look}">
    ${label}<input class="visually-hidden" type="file" accept=${accept} @change=${take} />
  </label>`;
}
