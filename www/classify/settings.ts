import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Architecture, LearningTask, ViewSettings } from "../../pkg/engine.js";
import { columnMenu, formMenu, menu } from "../methods/controls.ts";
import { strings as shared } from "../methods/strings.ts";
import { strings } from "./strings.ts";

/** The choice of views, labels and model. Side views are read in the order in which they were ticked. */
export function settingsForm(header: string[], task: LearningTask, set: (task: LearningTask) => void): TemplateResult {
  const t = strings();
  const settings: ViewSettings = "classify" in task.method ? task.method.classify : {};
  const [main = "", ...sides] = task.columns;
  const setColumns = (main: string, sides: string[], labelColumn: string): void =>
    set({ ...task, labelColumn, columns: [main, ...sides.filter((side) => side !== main && side !== labelColumn)] });
  const setSettings = (changes: ViewSettings): void =>
    set({ ...task, method: { classify: { ...settings, ...changes } } });
  const sideChoice = (name: string): TemplateResult => {
    const toggled = sides.includes(name) ? sides.filter((side) => side !== name) : [...sides, name];
    const isUnread = settings.model === "tvca" && sides.indexOf(name) > 0;
    return html`<label class="choice ${isUnread ? "muted" : ""}">
      <input type="checkbox" .checked=${live(sides.includes(name))} @change=${() => setColumns(main, toggled, task.labelColumn)} />
      ${isUnread ? html`<s>${name}</s>` : name}
    </label>`;
  };
  const models = Object.entries(t.models) as [Architecture, string][];
  return html`<div class="method-settings">
      ${columnMenu(t.mainView, header, main, (name) => setColumns(name, sides, task.labelColumn))}
      <fieldset>
        <legend>${t.sideViews}</legend>
        <div class="row">${header.filter((name) => name !== main && name !== task.labelColumn).map(sideChoice)}</div>
      </fieldset>
      ${columnMenu(shared().labelColumn, header, task.labelColumn, (name) => setColumns(main, sides, name))}
      ${menu(t.model, models, settings.model, (model) => setSettings({ model }))}
      ${formMenu(settings.form, (form) => setSettings({ form }))}
    </div>
    <p class="hint">${t.viewsHint}</p>`;
}
