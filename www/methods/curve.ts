import { html, nothing, svg, type TemplateResult } from "lit";
import type { CurvePoint } from "../../pkg/engine.js";
import { strings } from "./strings.ts";

const PLOT = { left: 40, right: 440, top: 10, bottom: 190 };

/** Held-out micro-F1 against training step, or the training loss where no rows are held out. */
export function curve(model: CurvePoint[], baseline: CurvePoint[] = []): TemplateResult | typeof nothing {
  const t = strings();
  if (!model[0]) return nothing;
  const showsF1 = typeof model[0].heldOutF1 === "number";
  const valueAt = (point: CurvePoint): number => point.heldOutF1 ?? point.trainingLoss;
  const points = [...model, ...baseline];
  const lastStep = 100 * Math.ceil(Math.max(...points.map(({ step }) => step)) / 100);
  const high = showsF1 ? 1 : Math.ceil(2.5 * Math.max(...points.map(valueAt), 0.1)) / 2.5;
  const low = showsF1 ? Math.min(0.8, Math.floor(5 * Math.min(...points.map(valueAt))) / 5) : 0;
  const x = (step: number): number => PLOT.left + ((PLOT.right - PLOT.left) * step) / lastStep;
  const y = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);

  const series = [
    { name: t.model, look: "model", points: model },
    { name: t.baseline, look: "baseline", points: baseline },
  ].flatMap((line) => line.points.slice(-1).map((last) => ({ ...line, last })));
  const description = series.map(({ name, last }) => t.curve.describe(name, valueAt(last).toFixed(2), last.step));
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const [value, step] = [low + share * (high - low), share * lastStep];
    return svg`<line x1=${PLOT.left} x2=${PLOT.right} y1=${y(value)} y2=${y(value)} />
      <text x=${PLOT.left - 6} y=${y(value) + 4} text-anchor="end">${value.toFixed(2)}</text>
      <text x=${x(step)} y=${PLOT.bottom + 18} text-anchor="middle">${step}</text>`;
  });
  const lines = series.map(({ look, points }) => {
    const path = points.map((point) => `${x(point.step)},${y(valueAt(point))}`);
    return svg`<polyline class=${look} points=${path.join(" ")} />`;
  });
  return html`<figure class="curve">
    <figcaption>${showsF1 ? t.curve.f1 : t.curve.loss}</figcaption>
    <svg viewBox="0 0 460 230" role="img" aria-label=${description.join(" ")}>
      ${ticks}${lines}
      <text x=${x(lastStep / 2)} y="226" text-anchor="middle">${t.curve.step}</text>
    </svg>
    ${series.length > 1 ? html`<p class="row key">${series.map(({ name, look }) => html`<span class=${look}>${name}</span>`)}</p>` : nothing}
  </figure>`;
}
