import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { GradedAnswer } from "../../pkg/engine.js";
import { flagBadges, grade } from "./grading.ts";
import { MATERIAL, MAX } from "./material.ts";
import { StepElement } from "./step-element.ts";
import { strings } from "./strings.ts";

const MARKS_WANTED = 5;
const CHOICES = Array.from({ length: MAX + 1 }, (_, mark) => mark);

interface Answer {
  text: string;
  mark?: number | undefined;
}

/** By the answer's text: what the grader says with no marks, and with the class's. */
type Opinions = Record<"before" | "now", Map<string, GradedAnswer | undefined>>;

/** The class marks five answers and watches the other suggestions move. */
@customElement("rp-teaching-step")
export class TeachingStep extends StepElement<Opinions> {
  @state() private answers: Answer[] = [];
  private untaught?: { inputs: string; opinions: Opinions["before"] };

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.answers = MATERIAL[this.language].answers.map((text) => ({ text }));
    super.willUpdate(changed);
  }

  protected async compute(): Promise<Opinions> {
    const { answers, texts } = this;
    const language = await this.languageOf(texts.question, texts.reference, ...answers.map(({ text }) => text));
    const opinionsOf = async (asked: Answer[]): Promise<Opinions["now"]> => {
      const graded = await grade(texts, language, asked);
      return new Map(asked.map(({ text }, index) => [text, graded[index]]));
    };
    const unmarked = answers.map(({ text }) => ({ text }));
    const inputs = JSON.stringify([texts, language, unmarked]);
    if (this.untaught?.inputs !== inputs) this.untaught = { inputs, opinions: await opinionsOf(unmarked) };
    const before = this.untaught.opinions;
    return { before, now: answers.some(({ mark }) => mark !== undefined) ? await opinionsOf(answers) : before };
  }

  private change(answers: Answer[]): void {
    this.answers = answers;
    void this.recompute();
  }

  private add(text: string): void {
    if (!this.answers.some((answer) => answer.text === text)) this.change([...this.answers, { text }]);
  }

  /** Pressing a mark again takes it back. */
  private give(marked: Answer, mark: number): void {
    const changed = { ...marked, mark: marked.mark === mark ? undefined : mark };
    this.change(this.answers.map((answer) => (answer === marked ? changed : answer)));
  }

  private row(answer: Answer): TemplateResult {
    const text = strings();
    const [before, now] = [this.result?.before.get(answer.text), this.result?.now.get(answer.text)];
    const isOpen = answer.mark === undefined;
    const hasMoved = Math.abs((now?.expected ?? 0) - (before?.expected ?? 0)) >= 0.25;
    const choice = (mark: number): TemplateResult =>
      html`<button aria-pressed=${answer.mark === mark} @click=${() => this.give(answer, mark)}>${mark}</button>`;
    return html`<tr>
      <th scope="row"><span class="user-text">${answer.text}</span> ${now && flagBadges(now)}
        ${isOpen && now?.markNext === 1 ? html`<span class="badge">${text.teachesMost}</span>` : nothing}</th>
      <td><div class="segmented" role="group" aria-label=${text.yourMark}>${CHOICES.map(choice)}</div></td>
      <td class="number muted">${before?.expected?.toFixed(1)}</td>
      <td class="number">${isOpen ? html`<b class=${hasMoved ? "moved" : ""}>${now?.expected?.toFixed(1)}</b>` : nothing}</td>
    </tr>`;
  }

  protected override render(): TemplateResult {
    const text = strings();
    const given = this.answers.filter(({ mark }) => mark !== undefined).length;
    return html`<div class="columns">${this.field("question")}${this.field("reference")}</div>
      ${this.status()}
      <table>
        <caption><span role="status">${given < MARKS_WANTED ? text.marksGiven(given, MARKS_WANTED) : text.enoughMarks}</span></caption>
        <thead><tr>
          <th scope="col">${text.inventedAnswers}</th>
          <th scope="col">${text.yourMark}</th>
          <th scope="col" class="number">${text.before}</th>
          <th scope="col" class="number">${text.now}</th>
        </tr></thead>
        <tbody>${this.answers.map((answer) => this.row(answer))}</tbody>
      </table>
      ${this.entry(text.anotherAnswer, text.add, (answer) => this.add(answer))}
      <div><button class="small" @click=${() => this.change([])}>${text.clear}</button></div>`;
  }
}
