import { html, type TemplateResult } from "lit";
import type { SideViewLinks } from "../../pkg/engine.js";
import type { WordedText } from "../matrix/grid.ts";
import "../matrix/matrix-view.ts";
import { strings } from "./strings.ts";

/** Pieces as the words of one text, which is how `<rp-matrix>` takes them. */
function asText(pieces: string[], separator: string): WordedText {
  let start = 0;
  const words = pieces.map((text) => {
    const word = { text, start, end: start + text.length };
    start = word.end + separator.length;
    return word;
  });
  return { text: pieces.join(separator), words };
}

/** Which sentences of the main view attend to which pieces of one side view. */
export function linksFigure(mainView: string, { view, sentences, keywords, attention }: SideViewLinks): TemplateResult {
  const t = strings();
  if (sentences.length === 0) return html`<p class="muted">${t.emptyView(mainView)}</p>`;
  if (keywords.length < 2) return html`<p class="muted">${keywords.length ? t.onePiece(view) : t.emptyView(view)}</p>`;
  const [a, b] = [asText(sentences, " "), asText(keywords, " · ")];
  const comparison = { a, b, matrix: attention, rows: sentences.length, columns: keywords.length };
  return html`<rp-matrix linear .comparison=${comparison} .names=${{ a: mainView, b: view, value: t.share }}></rp-matrix>`;
}
