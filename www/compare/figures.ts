import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { FeatureMap } from "../../pkg/engine.js";
import "./figures.css";
import { stepStrings } from "./step-strings.ts";

/** Labelled bars, of which the longest possible stands for `most`. */
export function bars(
  title: string,
  items: { label: string; value: number }[],
  most: number,
  words: (value: number) => string,
): TemplateResult {
  const bar = ({ label, value }: { label: string; value: number }): TemplateResult => html`<tr>
    <th scope="row" class="user-text">${label}</th>
    <td><div class="fill" .style=${`width: ${(100 * value) / most}%`}></div></td>
    <td class="number">${words(value)}</td>
  </tr>`;
  return html`<table class="bars"><caption>${title}</caption><tbody>${items.map(bar)}</tbody></table>`;
}

/** One layer's maps, each drawn from 0 to its own peak. */
export function gallery(title: string, maps: FeatureMap[], size: "large" | "small", names?: string[]): TemplateResult {
  const t = stepStrings();
  const figure = ({ image, rows, columns, peak }: FeatureMap, index: number): TemplateResult => {
    const [name, range] = [names?.[index] ?? t.map(index + 1), t.peak(peak.toFixed(1))];
    const paint = (canvas?: Element): void => {
      if (canvas instanceof HTMLCanvasElement && image) canvas.getContext("2d")?.putImageData(image, 0, 0);
    };
    return html`<figure>
      <canvas width=${columns} height=${rows} role="img" aria-label="${name}: ${range}" ${ref(paint)}></canvas>
      <figcaption aria-hidden="true">${size === "large" ? html`<b>${name}</b> ${range}` : peak.toFixed(1)}</figcaption>
    </figure>`;
  };
  return html`<section class="gallery ${size}"><h3>${title}</h3><div class="maps">${maps.map(figure)}</div></section>`;
}
