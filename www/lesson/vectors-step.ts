import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { engine } from "../engine/site-engine.ts";
import { StepElement } from "./step-element.ts";
import { strings } from "./strings.ts";

const MOST_WORDS = 10;
const SHOWN_NUMBERS = 96;
/** The numbers of a unit vector this long seldom pass it. */
const FULL_STRENGTH = 0.12;

interface WordVector {
  word: string;
  vector: Float32Array;
  /** To the first word. */
  similarity: number;
}

/** Words as lists of numbers, drawn as stripes. */
@customElement("rp-vectors-step")
export class VectorsStep extends StepElement<WordVector[]> {
  protected async compute(): Promise<WordVector[]> {
    const language = await this.languageOf(this.texts.words);
    const words = this.texts.words.match(/[^\s,，、;；]+/g)?.slice(0, MOST_WORDS) ?? [];
    const vectors = await engine().text.embed(words, language);
    const describe = async (vector: Float32Array, index: number): Promise<WordVector> => {
      const [first = "", word = ""] = [words[0], words[index]];
      return { word, vector, similarity: (await engine().text.compare(first, word, language)).similarity };
    };
    return Promise.all(vectors.map(describe));
  }

  private row({ word, vector, similarity }: WordVector): TemplateResult {
    const stripe = (value: number, x: number): TemplateResult =>
      svg`<rect class=${value < 0 ? "negative" : ""} x=${x} width="1" height="1" fill-opacity=${Math.abs(value) / FULL_STRENGTH} />`;
    return html`<tr>
      <th scope="row" class="user-text">${word}</th>
      <td class="vector">
        <svg viewBox="0 0 ${SHOWN_NUMBERS} 1" preserveAspectRatio="none" aria-hidden="true">${Array.from(vector.subarray(0, SHOWN_NUMBERS), stripe)}</svg>
        <span class="hint">${Array.from(vector.subarray(0, 5), (value) => value.toFixed(2)).join(", ")}, …</span>
      </td>
      <td class="number"><b>${similarity.toFixed(2)}</b><progress value=${Math.max(0, similarity)} aria-hidden="true"></progress></td>
    </tr>`;
  }

  protected override render(): TemplateResult {
    const [text, first] = [strings(), this.result?.[0]];
    const table = ({ word, vector }: WordVector): TemplateResult => html`<table>
      <thead><tr>
        <th scope="col">${text.word}</th>
        <th scope="col">${text.numbers(SHOWN_NUMBERS, vector.length)}</th>
        <th scope="col" class="number">${text.likeness(word)}</th>
      </tr></thead>
      <tbody>${this.result?.map((entry) => this.row(entry))}</tbody>
    </table>`;
    return html`${this.field("words")} ${this.status()} ${first ? table(first) : nothing}`;
  }
}
