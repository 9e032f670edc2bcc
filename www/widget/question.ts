import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { GradedAnswer, GradedPoint, Span } from "../../pkg/engine.js";
import type { QuestionResult } from "./events.ts";
import { WidgetElement } from "./widget-element.ts";

const SIGNS = { covered: "✓", unsure: "?", "not-found": "✗" };

/** A question to practise on. What the reference says stays out of sight unless the author asks. */
export class QuestionElement extends WidgetElement {
  @property() question: string | null = null;
  /** One for each key point, separated by `|||`. */
  @property() hints: string | null = null;
  @property({ type: Number }) max: number | null = null;
  @property({ type: Boolean, attribute: "show-mark" }) showMark = false;
  @property({ type: Boolean, attribute: "show-answer" }) showAnswer = false;
  @property() answer: string | null = null;
  @state() private checked: { answer: string; graded: GradedAnswer } | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!(["question", "reference", "max", "language"] as const).some((name) => changed.has(name))) return;
    this.checked = undefined;
    this.abandon();
  }

  /** Does what the button does. */
  async check(): Promise<void> {
    await this.updateComplete;
    const { question, reference, max } = this;
    const [answer, language] = [this.answer ?? "", this.language || "auto"];
    this.checked = undefined;
    this.abandon();
    if (!reference?.trim()) return this.fail(this.text.noReference, "no-reference");
    if (!answer.trim()) return this.fail(this.text.blank, "blank");
    const request = { question, references: [reference], max, language, answers: [{ text: answer }] };
    const [graded] = (await this.attempt((grader) => grader.grade(request))) ?? [];
    if (!graded) return;
    if (graded.status === "blank") return this.fail(this.text.blank, "blank");
    this.checked = { answer, graded };
    this.emit("redpencil-result", resultOf(answer, graded));
  }

  private type(event: Event): void {
    this.answer = (event.target as HTMLTextAreaElement).value;
  }

  private point(answer: string, point: GradedPoint, index: number): TemplateResult | typeof nothing {
    const { text } = this;
    const isMistake = point.marks < 0;
    if (isMistake && point.coverage !== "covered") return nothing;
    const coverage = isMistake ? "not-found" : point.coverage;
    const hint = coverage === "covered" ? "" : this.hints?.split("|||")[index]?.trim();
    return html`<li class=${coverage}>
      <span class="sign" aria-hidden="true">${SIGNS[coverage]}</span>
      <div>
        <b>${isMistake ? text.mistake : text.point(index + 1, text.coverage[coverage])}</b>
        ${point.coverage === "not-found" ? nothing : quotation(answer, point.spans)}
        ${hint ? html`<p class="hint">${text.hint} <bdi>${hint}</bdi></p>` : nothing}
      </div>
    </li>`;
  }

  private feedback(answer: string, graded: GradedAnswer): TemplateResult {
    const { text } = this;
    const { mark, max, points } = resultOf(answer, graded);
    const edited = answer === this.answer ? nothing : html`<p class="soft">${text.edited}</p>`;
    if (mark === null) {
      return html`${edited}<div class="warning">
        ${graded.evidence.map(({ kind, spans }) => html`<p>${text.flags[kind]}</p>${quotation(answer, spans)}`)}
      </div>`;
    }
    const lacksSome = graded.points.some(({ marks }, index) => marks > 0 && points[index] !== "covered");
    return html`${edited}
      <ol>${graded.points.map((point, index) => this.point(answer, point, index))}</ol>
      ${lacksSome && mark === max && points.includes("not-found") ? html`<p>${text.enough}</p>` : nothing}
      ${this.showMark ? html`<p class="mark">${text.mark(mark, max)}</p>` : nothing}
      ${this.showAnswer ? this.modelAnswer() : nothing}
      <p class="soft">${text.caution}</p>`;
  }

  private modelAnswer(): TemplateResult {
    return html`<details>
      <summary>${this.text.modelAnswer}</summary>
      ${this.reference?.split("|||").map((wording) => html`<p dir="auto">${wording.trim()}</p>`)}
    </details>`;
  }

  protected override render(): TemplateResult {
    const { text, checked } = this;
    return html`<div class="card" part="card">
      <label class="question" for="answer" dir="auto">${this.question || text.answer}</label>
      <textarea id="answer" rows="3" dir="auto" maxlength="5000" placeholder=${text.answer}
        .value=${this.answer ?? ""} @input=${this.type}></textarea>
      <button part="button" aria-disabled=${this.busy} @click=${() => this.busy || this.check()}>${text.check}</button>
      ${this.status()}
      <div class="feedback" aria-live="polite">${checked && this.feedback(checked.answer, checked.graded)}</div>
    </div>`;
  }
}

function resultOf(answer: string, { suggested, max, flags, points }: GradedAnswer): QuestionResult {
  if (flags.length > 0) return { answer, mark: null, max, flags, points: [] };
  return { answer, mark: suggested, max, flags, points: points.map(({ coverage }) => coverage) };
}

/** The student's own words, from the first span to the last. */
function quotation(answer: string, spans: Span[]): TemplateResult | typeof nothing {
  if (spans.length === 0) return nothing;
  const [start, end] = [Math.min(...spans.map(({ start }) => start)), Math.max(...spans.map(({ end }) => end))];
  return html`<p><q dir="auto">${answer.slice(start, end)}</q></p>`;
}
