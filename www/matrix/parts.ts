import { html, nothing, svg, type TemplateResult } from "lit";
import { bestInRow, type Scale, shadePaths, valueAt, type WordedText, type WordMatrix } from "./grid.ts";
import { strings } from "./strings.ts";

export interface MatrixNames {
  a: string;
  b: string;
  value: string;
}

/** The text as written, with each word in an element of its own. */
export function linkedText(
  { text, words }: WordedText,
  active: number | undefined,
  point: (word: number) => void,
): TemplateResult {
  const pieces = words.map(({ start, end }, index) => {
    const from = words[index - 1]?.end ?? 0;
    const word = text.slice(Math.max(from, start), end);
    const state = index === active ? "active" : "";
    return html`${text.slice(from, start)}<span class=${state} @pointerenter=${() => point(index)}>${word}</span>`;
  });
  return html`<dd dir="auto">${pieces}${text.slice(words.at(-1)?.end ?? 0)}</dd>`;
}

export function axisLabels({ words }: WordedText, active: number | undefined): TemplateResult[] {
  return words.map(
    ({ text }, index) => html`<div class=${index === active ? "active" : ""}><span>${text}</span></div>`,
  );
}

export function shades(grid: WordMatrix, scale: Scale): TemplateResult {
  return html`<svg class="shades" viewBox="0 0 ${grid.columns} ${grid.rows}" preserveAspectRatio="none">
    ${shadePaths(grid, scale).map(({ opacity, path }) => svg`<path d=${path} fill-opacity=${opacity} />`)}
  </svg>`;
}

export function attentionBars(attention: ArrayLike<number>): TemplateResult {
  const weights = Array.from(attention);
  const most = weights.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
  return html`<div class="heading">${strings().attention}</div>
    <div class="bars">
      ${weights.map((weight) => html`<div .style=${`width: ${(100 * weight) / most}%`}></div>`)}
    </div>`;
}

export function legend(name: string, inkFor: Scale): TemplateResult {
  const swatch = (value: number): TemplateResult =>
    html`<span><svg><rect width="100%" height="100%" fill-opacity=${inkFor(value)} /></svg>${value}</span>`;
  return html`<div class="legend" aria-hidden="true">
    ${name}<span class="scale">${[0, 0.2, 0.4, 0.6, 0.8, 1].map(swatch)}</span>
  </div>`;
}

/** The picture for someone who cannot see it: each word of the first text with its strongest link. */
export function linkTable(grid: WordMatrix, names: MatrixNames, attention?: ArrayLike<number>): TemplateResult {
  const headings = [names.a, strings().closest, names.value, ...(attention ? [strings().attention] : [])];
  const rows = grid.a.words.map((word, row) => {
    const best = bestInRow(grid, row);
    return html`<tr>
      <th scope="row">${word.text}</th>
      <td>${grid.b.words[best.column]?.text}</td>
      <td>${valueAt(grid, best).toFixed(2)}</td>
      ${attention ? html`<td>${attention[row]?.toFixed(2)}</td>` : nothing}
    </tr>`;
  });
  return html`<table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
