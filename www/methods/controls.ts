import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { MethodForm } from "../../pkg/engine.js";
import { strings } from "./strings.ts";

/** A labelled menu of values, each with its wording. */
export function menu<Value>(
  label: string,
  choices: (readonly [Value, string])[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  const change = (event: Event): void => {
    const choice = choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice[0]);
  };
  return html`<label class="field">${label}
    <select @change=${change}>
      ${choices.map(([value, words]) => html`<option .selected=${live(value === chosen)}>${words}</option>`)}
    </select>
  </label>`;
}

export function columnMenu(
  label: string,
  header: string[],
  chosen: string | undefined,
  choose: (name: string) => void,
): TemplateResult {
  const choices = header.map((name) => [name, name] as const);
  return menu(label, chosen && header.includes(chosen) ? choices : [["", "–"], ...choices], chosen ?? "", choose);
}

export function formMenu(chosen: MethodForm | undefined, choose: (form: MethodForm) => void): TemplateResult {
  const t = strings();
  return menu(t.form, Object.entries(t.forms) as [MethodForm, string][], chosen, choose);
}
