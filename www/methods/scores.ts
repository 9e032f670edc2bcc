import { html, nothing, type TemplateResult } from "lit";
import type { LabelScores, TrainingOutcome } from "../../pkg/engine.js";
import { strings } from "./strings.ts";

const MEASURES = ["accuracy", "precision", "recall", "f1", "hammingLoss"] as const;
const ENOUGH_ROWS = 50;

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** The held-out scores, beside the baseline's if there is one. */
export function scoresTable({ model, baseline }: TrainingOutcome): TemplateResult {
  const t = strings();
  if (!model.heldOut) return html`<p class="notice warning">${t.noneHeldOut}</p>`;
  const columns: LabelScores[] = baseline?.heldOut ? [model.heldOut, baseline.heldOut] : [model.heldOut];
  const row = (measure: (typeof MEASURES)[number]): TemplateResult => {
    const words = (value: number): string => (measure === "hammingLoss" ? value.toFixed(3) : percent(value));
    const cells = columns.map((scores) => html`<td class="number">${words(scores[measure])}</td>`);
    return html`<tr><th scope="row">${t.scores[measure]}</th>${cells}</tr>`;
  };
  return html`<div class="stack scores">
    <table>
      <caption>${t.heldOut(model.heldOut.rows, model.labelledRows)}</caption>
      <thead><tr>
        <th scope="col">${t.measure}</th>
        <th scope="col" class="number">${t.model}</th>
        ${columns.length > 1 ? html`<th scope="col" class="number">${t.baseline}</th>` : nothing}
      </tr></thead>
      <tbody>${MEASURES.map(row)}</tbody>
    </table>
    <p class="hint">${t.heldOutHint}${model.heldOut.rows < ENOUGH_ROWS ? t.fewHeldOut : ""}</p>
  </div>`;
}
