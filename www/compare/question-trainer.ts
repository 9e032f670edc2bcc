import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Class, TrainedQuestion } from "../../pkg/engine.js";
import { engine } from "../engine/site-engine.ts";
import { menu } from "../methods/controls.ts";
import { curve } from "../methods/curve.ts";
import { JobController } from "../methods/job-controller.ts";
import { percent } from "../methods/scores.ts";
import { strings as shared } from "../methods/strings.ts";
import "../sheets/class-import.ts";
import { PageElement } from "../ui/page-element.ts";
import { strings } from "./strings.ts";

export interface KeptQuestion extends TrainedQuestion {
  id: string;
  name: string;
  /** One of the class's answers, to show first. */
  answer: string;
}

const NEST_DEGREES = [2, 3, 4, 6];

/** Trains mutual attention's network on one question of a class. Fires `question-ready` with a `KeptQuestion`. */
@customElement("rp-question-trainer")
export class QuestionTrainer extends PageElement {
  @state() private marked?: Class;
  @state() private choice = { question: 0, degree: 4 };
  @state() private trained?: KeptQuestion;
  private readonly job = new JobController(this);

  private setClass(marked?: Class): void {
    this.marked = marked;
    this.choose({ question: 0 });
  }

  private choose(changes: Partial<typeof this.choice>): void {
    this.choice = { ...this.choice, ...changes };
  }

  private async train(marked: Class): Promise<void> {
    if (this.job.isRunning) return;
    const { question, degree } = this.choice;
    const done = await this.job.run((id, listener) =>
      engine().methods.trainQuestion(id, marked, question, degree, listener),
    );
    if (!done) return;
    if (this.trained) void engine().methods.release(this.trained.id);
    const unmarked = marked.answers[done.result.predictions[0]?.row ?? -1];
    const answer = unmarked ?? marked.answers.find((answer) => answer.question === question && answer.text);
    this.trained = {
      ...done.result,
      id: done.id,
      name: marked.questions[question]?.id ?? "",
      answer: answer?.text ?? "",
    };
    this.dispatchEvent(new CustomEvent("question-ready", { detail: this.trained }));
  }

  private scores({ scores, name }: KeptQuestion): TemplateResult {
    const t = strings();
    const row = (name: string, share: number): TemplateResult =>
      html`<tr><th scope="row">${name}</th><td class="number">${percent(share)}</td></tr>`;
    return html`<div class="stack scores" role="status">
      <table>
        <caption>${t.ownQuestion(name)}</caption>
        <tbody>${row(t.question.acr, scores.acr)}${row(t.question.bcr, scores.bcr)}</tbody>
      </table>
      <p class="hint">${t.question.judged(scores.marked)}</p>
      <p>${t.question.tryIt}</p>
    </div>`;
  }

  protected override render(): TemplateResult {
    const t = strings().question;
    const { marked, job } = this;
    if (!marked) {
      return html`<p class="muted">${t.hint}</p>
        <rp-class-import @class-read=${({ detail }: CustomEvent<Class>) => this.setClass(detail)}></rp-class-import>`;
    }
    const questions = marked.questions.map(
      ({ id, wording }, index) => [index, [id, wording.slice(0, 80)].filter(Boolean).join(" · ")] as const,
    );
    const degrees = NEST_DEGREES.map((degree) => [degree, String(degree)] as const);
    return html`
      <div class="method-settings">
        ${menu(t.question, questions, this.choice.question, (question) => this.choose({ question }))}
        ${menu(t.degree, degrees, this.choice.degree, (degree) => this.choose({ degree }))}
      </div>
      <div class="row">
        <button class="primary" aria-disabled=${job.isRunning} @click=${() => this.train(marked)}>${shared().train}</button>
        <button class="quiet push" ?hidden=${job.isRunning} @click=${() => this.setClass()}>${t.otherClass}</button>
      </div>
      ${job.status()}
      <div class="columns results">
        ${curve(job.curves.training)} ${this.trained && !job.isRunning ? this.scores(this.trained) : nothing}
      </div>
    `;
  }
}
