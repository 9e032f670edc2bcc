import { html, nothing, type TemplateResult } from "lit";
import type { ComparedText, LabelChance, MethodSteps, PyramidLayers } from "../../pkg/engine.js";
import "../matrix/matrix-view.ts";
import { percent } from "../methods/scores.ts";
import { bars, gallery } from "./figures.ts";
import { stepStrings } from "./step-strings.ts";
import { strings } from "./strings.ts";

export const GROUPS = {
  both: ["matrix"],
  attention: ["alpha", "beta", "weights"],
  pyramid: ["maps", "pooling", "verdict"],
} as const;
export const STEPS = Object.values(GROUPS).flat();
export type Step = (typeof STEPS)[number];

export interface Computed extends MethodSteps {
  /** The MatchPyramid is a built-in one, whose classes have translations. */
  isShipped: boolean;
}

export function stepFigure(step: Step, computed: Computed): TemplateResult {
  const { comparison, mutualAttention, matchPyramid } = computed;
  const t = stepStrings();
  const isEmpty = comparison.rows === 0 || comparison.columns === 0;
  if (step === "matrix" || step === "alpha" || step === "beta" || isEmpty) {
    const isRescaled = step === "alpha" || step === "beta";
    const shown = isRescaled ? { ...comparison, matrix: mutualAttention[step] } : comparison;
    const names = { a: strings().first, b: strings().second, value: t.names[isRescaled ? step : "matrix"] };
    return html`<rp-matrix hide-texts ?attention=${!isRescaled} .comparison=${shown} .names=${names}></rp-matrix>`;
  }
  if (step === "weights") return weights(computed);
  return matchPyramid ? pyramid(step, matchPyramid, computed.isShipped) : html`<p class="notice">${t.noPyramid}</p>`;
}

export function chanceBars(title: string, chances: LabelChance[], names: Record<string, string>): TemplateResult {
  const name = (label: string): string => (Object.hasOwn(names, label) && names[label]) || label;
  const items = chances.map(({ label, chance }) => ({ label: name(label), value: chance }));
  return html`<div class="chances">${bars(title, items, 1, percent)}</div>`;
}

function weights({ comparison, mutualAttention: { answerWeights, weights, chances } }: Computed): TemplateResult {
  const t = stepStrings();
  const wordBars = (title: string, { words }: ComparedText, values: Float32Array): TemplateResult => {
    const items = words.map(({ text }, index) => ({ label: text, value: values[index] ?? 0 }));
    return html`<div>${bars(title, items, Math.max(...values), (value) => value.toFixed(2))}</div>`;
  };
  return html`${chances ? chanceBars(t.marks, chances, t.markClasses) : nothing}
    <div class="columns">
      ${wordBars(t.secondWeights, comparison.b, answerWeights)} ${wordBars(t.firstWeights, comparison.a, weights)}
    </div>`;
}

function pyramid(step: "maps" | "pooling" | "verdict", layers: PyramidLayers, isShipped: boolean): TemplateResult {
  const t = stepStrings();
  const last = gallery(t.last(layers.last[0]?.rows ?? 0), layers.last, "small");
  switch (step) {
    case "maps": {
      const names = layers.pictures.map((picture) => t.pictures[picture]);
      return html`${gallery(t.picture, layers.picture, "large", names)}${gallery(t.first, layers.first, "large")}`;
    }
    case "pooling":
      return html`${gallery(t.pooled(layers.pooled[0]?.rows ?? 0), layers.pooled, "large")}
        ${gallery(t.second, layers.second, "small")}${last}`;
    case "verdict":
      return html`${last}${chanceBars(t.names.verdict, layers.chances, isShipped ? t.shippedClasses : {})}
        <p class="muted">${isShipped ? t.shippedHint : ""}${layers.hasLinearVote ? t.linearHint : ""}</p>`;
  }
}
