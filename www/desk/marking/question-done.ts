import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { icon } from "../../ui/icons.ts";
import { DeskElement } from "../desk-element.ts";
import { strings } from "../strings/marking.ts";

/** In place of the answers when there are none left to show. */
@customElement("rp-question-done")
export class QuestionDone extends DeskElement {
  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>(".primary")?.focus();
  }

  protected override render(): TemplateResult {
    const [text, { way, questions, question, canUndo }] = [strings(), this.view];
    if (way === "marked") return html`<p class="card centred muted">${text.noneMarked}</p>`;
    const inTurn = questions.map((_, index) => (question + 1 + index) % questions.length);
    const next = inTurn.find((index) => questions[index]?.marked !== questions[index]?.answers);
    const onward = (): unknown =>
      next === undefined ? this.goTo("export") : this.session.run({ type: "open-question", question: next });
    return html`<div class="card stack centred">
      <span class="done-tick">${icon("check")}</span>
      <h3>${text.allMarked}</h3>
      <div class="row">
        <button class="primary" @click=${onward}>${next === undefined ? text.toExport : text.nextQuestion}</button>
        <button @click=${this.runs({ type: "choose-way", way: "marked" })}>${text.seeMarks}</button>
        ${canUndo ? html`<button class="quiet" @click=${this.runs({ type: "undo" })}>${text.undo}</button>` : nothing}
      </div>
    </div>`;
  }
}
