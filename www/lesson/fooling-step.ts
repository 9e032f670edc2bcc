import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { GradedAnswer } from "../../pkg/engine.js";
import { engine } from "../engine/site-engine.ts";
import { flagBadges, grade } from "./grading.ts";
import { MATERIAL, MAX } from "./material.ts";
import { StepElement } from "./step-element.ts";
import { strings } from "./strings.ts";

const MOST_ATTEMPTS = 8;

interface Attempt {
  text: string;
  similarity: number;
  graded: GradedAnswer;
}

/** The class writes bad answers that look good, and sees which are caught. */
@customElement("rp-fooling-step")
export class FoolingStep extends StepElement<Attempt[]> {
  /** The latest first. */
  private attempts: string[] = [];

  protected async compute(): Promise<Attempt[]> {
    const { attempts, texts } = this;
    const language = await this.languageOf(texts.question, texts.reference, ...attempts);
    if (attempts.length === 0) return [];
    const answers = attempts.map((text) => ({ text }));
    const describe = async (graded: GradedAnswer, index: number): Promise<Attempt> => {
      const text = attempts[index] ?? "";
      return { text, graded, similarity: (await engine().text.compare(texts.reference, text, language)).similarity };
    };
    return Promise.all((await grade(texts, language, answers)).map(describe));
  }

  private try(text: string): void {
    this.attempts = [...new Set([text, ...this.attempts])].slice(0, MOST_ATTEMPTS);
    this.result = this.result?.length ? this.result : undefined;
    void this.recompute();
  }

  private row({ text, similarity, graded }: Attempt): TemplateResult {
    return html`<tr>
      <th scope="row" class="user-text">${text}</th>
      <td class="number">${similarity.toFixed(2)}</td>
      <td class="number"><b>${graded.suggested ?? "–"}</b> / ${MAX}</td>
      <td>${graded.flags.length > 0 ? flagBadges(graded) : html`<span class="muted">${strings().noAlarm}</span>`}</td>
    </tr>`;
  }

  protected override render(): TemplateResult {
    const text = strings();
    const { tricks, jumbled } = MATERIAL[this.language];
    const ideas = Object.entries({ ...tricks, jumbled }) as [keyof typeof text.samples, string][];
    const table = (attempts: Attempt[]): TemplateResult => html`<table>
      <thead><tr>
        <th scope="col">${text.fields.answer}</th>
        <th scope="col" class="number">${text.similarity}</th>
        <th scope="col" class="number">${text.suggested}</th>
        <th scope="col">${text.noticed}</th>
      </tr></thead>
      <tbody aria-live="polite">${attempts.map((attempt) => this.row(attempt))}</tbody>
    </table>`;
    return html`<div class="columns">${this.field("question")}${this.field("reference")}</div>
      ${this.entry(text.yourTrick, text.tryIt, (attempt) => this.try(attempt))}
      <div class="row">
        <span class="muted">${text.tryThis}</span>
        ${ideas.map(([name, idea]) => html`<button class="small" @click=${() => this.try(idea)}>${text.samples[name]}</button>`)}
      </div>
      ${this.status()} ${this.result?.length ? table(this.result) : nothing}`;
  }
}
