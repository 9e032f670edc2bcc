import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { FlagView } from "../../../pkg/engine.js";
import { icon } from "../../ui/icons.ts";
import { DeskElement } from "../desk-element.ts";
import { strings } from "../strings/marking.ts";
import { percent } from "../strings/numbers.ts";
import "./comment-box.ts";
import { type Action, keyCap } from "./keys.ts";

/** What can be done with the answer at the cursor, besides marking it. */
@customElement("rp-answer-panel")
export class AnswerPanel extends DeskElement {
  @property({ attribute: false }) panel?: "matrix" | "group";

  private acts(action: Action): () => void {
    return () => this.dispatchEvent(new CustomEvent("act", { detail: action, bubbles: true }));
  }

  private flag({ kind, words }: FlagView, index: number): TemplateResult {
    const text = strings();
    return html`<div class="notice warning flag">
      <p>${icon("flag")} <b>${text.flags[kind]}</b> ${words ? html`<q dir="auto">${words}</q>` : nothing}</p>
      <div class="row">
        <button class="small" @click=${this.runs({ type: "dismiss-flag", kind })}>${text.dismiss} ${index === 0 ? keyCap("D") : nothing}</button>
        <button class="small quiet" @click=${this.runs({ type: "switch-off-check", kind })}>${text.switchOff}</button>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const [text, { session, view }] = [strings(), this];
    const row = view.rows[view.cursor];
    if (!row) return nothing;
    const chance =
      !row.mark && row.confidence != null && view.grader === "ready" ? text.chance(percent(row.confidence)) : "";
    return html`<section class="card stack answer-panel" aria-labelledby="answer-title">
      <div class="row"><h2 id="answer-title" class="eyebrow">${text.thisAnswer}</h2><span class="hint push">${chance}</span></div>
      ${row.flags.map((flag, index) => this.flag(flag, index))}
      ${keyed(`${view.question} ${row.answer}`, html`<rp-comment-box .session=${session} .view=${view} .row=${row}></rp-comment-box>`)}
      <div class="row">
        <button class="small" aria-pressed=${this.panel === "matrix"} @click=${this.acts("matrix")}>${icon("grid")} ${text.matrix} ${keyCap("M")}</button>
        ${row.count > 1 ? html`<button class="small" aria-pressed=${this.panel === "group"} @click=${this.acts("group")}>${text.group} ${keyCap("G")}</button>` : nothing}
        ${row.mark ? html`<button class="small quiet" @click=${this.acts("clear")}>${text.clear}</button>` : nothing}
      </div>
    </section>`;
  }
}
