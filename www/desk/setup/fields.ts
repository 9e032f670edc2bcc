import { html, noChange, type TemplateResult } from "lit";
import { Directive, directive, type PropertyPart } from "lit/directive.js";
import { fieldText } from "../desk-element.ts";

/** Leaves a field alone while it is typed in, so that "0.0" can grow into "0.05". */
const numberValue = directive(
  class extends Directive {
    render(value: number | null | undefined): string {
      return String(value ?? "");
    }

    override update(part: PropertyPart, [value]: [number | null | undefined]): unknown {
      const field = part.element as HTMLInputElement;
      const isBeingTyped = document.activeElement === field;
      if (!isBeingTyped) field.value = this.render(value);
      return noChange;
    }
  },
);

export function numberField(
  label: string,
  value: number | null | undefined,
  changed: (value: number | null) => void,
  placeholder = "",
): TemplateResult {
  const read = (event: Event): void => changed(fieldText(event) === "" ? null : Number(fieldText(event)));
  return html`<label class="field number-field">${label}
    <input type="number" step="any" min="0" placeholder=${placeholder} .value=${numberValue(value)} @input=${read} /></label>`;
}

/** A text area whose label is heard but not seen. */
export function textArea(label: string, value: string, changed: (value: string) => void): TemplateResult {
  return html`<textarea dir="auto" rows="2" aria-label=${label} .value=${value} @input=${(event: Event) => changed(fieldText(event))}></textarea>`;
}
