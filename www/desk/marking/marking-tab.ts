import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { RowView, Way } from "../../../pkg/engine.js";
import { DeskElement, isTicked } from "../desk-element.ts";
import { strings } from "../strings/marking.ts";
import "./action-bar.ts";
import "./answer-panel.ts";
import "./ask-max.ts";
import "./banners.ts";
import "./group-panel.ts";
import "./marking.css";
import "./matrix-panel.ts";
import "./question-done.ts";
import "./reading-progress.ts";
import { answerRow } from "./answer-row.ts";
import { type Action, keyList, meaningOf } from "./keys.ts";
import { questionCard } from "./question-card.ts";

const WAYS: Way[] = ["list", "guided", "marked"];

/** The question and scheme beside a page of answers, and the keys that work them. */
@customElement("rp-marking-tab")
export class MarkingTab extends DeskElement {
  /** What is unfolded under the row at the cursor. */
  @state() private panel?: "matrix" | "group";
  @query('.answer[aria-current="true"]') private cursorRow?: HTMLElement;
  private shown = { row: "", page: "" };

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("keydown", this.pressed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.pressed);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("session")) this.session.reader.failure.redraws(this);
  }

  private get showsAnswers(): boolean {
    return (
      this.view.setup.max != null && (this.view.grader !== "unread" || this.session.reader.failure.value !== undefined)
    );
  }

  private readonly pressed = (event: KeyboardEvent): void => {
    const meaning = meaningOf(event);
    const worksWithoutRows = ["undo", "redo", "previousQuestion", "nextQuestion", "back"].includes(String(meaning));
    if (meaning === undefined || !(worksWithoutRows || this.cursorRow)) return;
    if (meaning === "type") {
      // The key's own character then lands in the field.
      this.querySelector("rp-action-bar")?.beginTyping();
      return;
    }
    event.preventDefault();
    if (typeof meaning === "string") this.act(meaning);
    else if (this.view.reading.decides) this.session.run({ type: "toggle-point", point: meaning });
  };

  private act(action: Action): void {
    const { session, view } = this;
    const flag = view.rows[view.cursor]?.flags[0];
    const openQuestion = (question: number): unknown =>
      view.questions[question] && session.run({ type: "open-question", question });
    const actions: Record<Action, () => unknown> = {
      accept: () => session.accept(),
      confirm: () => session.run({ type: "confirm-page" }),
      full: () => session.run({ type: "give", mark: view.max }),
      zero: () => session.run({ type: "give", mark: 0 }),
      skip: () => session.run({ type: "skip" }),
      back: () => session.run({ type: "back" }),
      clear: () => session.run({ type: "clear-mark" }),
      undo: () => session.run({ type: "undo" }),
      redo: () => session.run({ type: "redo" }),
      matrix: () => this.unfold("matrix"),
      group: () => this.unfold("group"),
      comment: () => this.querySelector<HTMLElement>("#comment")?.focus(),
      dismiss: () => flag && session.run({ type: "dismiss-flag", kind: flag.kind }),
      previousQuestion: () => openQuestion(view.question - 1),
      nextQuestion: () => openQuestion(view.question + 1),
    };
    actions[action]();
  }

  private unfold(panel: "matrix" | "group"): void {
    this.panel = this.panel === panel ? undefined : panel;
  }

  private focusRow(): void {
    this.cursorRow?.focus({ preventScroll: true });
  }

  /** After a click, Enter should accept the answer rather than press that button again. */
  private clicked(event: MouseEvent): void {
    if (event.detail > 0 && (event.target as Element).closest("button, .point")) this.focusRow();
  }

  /** Keeps the row at the cursor in sight, and in focus so that a screen reader reads it. */
  protected override updated(): void {
    const { question, rows, cursor } = this.view;
    const row = this.cursorRow ? `${question} ${rows[cursor]?.answer}` : "";
    const page = `${question} ${rows[0]?.answer}`;
    const focused = document.activeElement;
    if (row !== this.shown.row) {
      if (!focused?.matches("input, textarea, select, rp-action-bar button")) this.focusRow();
      if (page !== this.shown.page && cursor === 0) scrollTo(0, 0);
      this.cursorRow?.scrollIntoView({ block: "nearest" });
    } else if (focused === document.body) {
      this.focusRow();
    }
    this.shown = { row, page };
  }

  private unfolded(row: RowView): unknown {
    const { session, view } = this;
    if (this.panel === "matrix") return html`<rp-matrix-panel .view=${view} .text=${row.text}></rp-matrix-panel>`;
    if (this.panel !== "group" || row.count === 1) return nothing;
    return keyed(
      `${row.count} ${view.showsNames}`,
      html`<rp-group-panel .session=${session} .view=${view}></rp-group-panel>`,
    );
  }

  private toolbar(): TemplateResult {
    const [text, view] = [strings(), this.view];
    const showNames = (event: Event): unknown => this.session.run({ type: "show-names", shown: isTicked(event) });
    return html`<div class="row answers-toolbar">
      <div class="segmented" role="group" aria-label=${text.way}>
        ${WAYS.map((way) => html`<button class="small" aria-pressed=${way === view.way && view.kind !== "chosen"} @click=${this.runs({ type: "choose-way", way })}>${text.ways[way]}</button>`)}
      </div>
      <p class="hint">${view.rows.length > 0 ? text.pages[view.kind] : nothing}</p>
      <label class="choice hint push"><input type="checkbox" .checked=${view.showsNames} @change=${showNames} />${text.showNames}</label>
    </div>`;
  }

  private answers(): TemplateResult {
    const { session, view } = this;
    if (view.setup.max == null)
      return html`${keyed(view.question, html`<rp-ask-max .session=${session} .view=${view}></rp-ask-max>`)}`;
    const progress =
      view.grader === "ready"
        ? nothing
        : html`<rp-reading-progress .session=${session} .view=${view}></rp-reading-progress>`;
    if (!this.showsAnswers) return html`${progress}`;
    const row = (row: RowView, index: number): TemplateResult => {
      const isCurrent = index === view.cursor;
      const openGroup = (): void => {
        this.panel = isCurrent && this.panel === "group" ? undefined : "group";
      };
      return answerRow(row, {
        session,
        view,
        isCurrent,
        openGroup,
        unfolded: isCurrent ? this.unfolded(row) : nothing,
      });
    };
    return html`${this.toolbar()}
      <rp-banners .session=${session} .view=${view}></rp-banners>
      ${
        view.rows.length === 0
          ? html`<rp-question-done .session=${session} .view=${view}></rp-question-done>`
          : html`<ol class="answers card">${repeat(view.rows, (row) => `${view.question} ${row.answer}`, row)}</ol>`
      }
      <div class="dock">${progress}
        ${view.rows.length > 0 ? html`<rp-action-bar .session=${session} .view=${view}></rp-action-bar>` : nothing}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { session, view } = this;
    const row = this.showsAnswers ? view.rows[view.cursor] : undefined;
    const panel = html`<rp-answer-panel .session=${session} .view=${view} .panel=${this.panel}></rp-answer-panel>`;
    return html`<div class="marking" @click=${this.clicked} @done-typing=${this.focusRow} @act=${(event: CustomEvent<Action>) => this.act(event.detail)}>
      <div class="side">${questionCard(session, view, row, () => this.goTo("setup"))} ${row ? panel : nothing} ${keyList()}</div>
      <section class="stack answers-column" aria-labelledby="answers-title">
        <h2 id="answers-title" class="visually-hidden">${strings().answers}</h2>
        ${this.answers()}
      </section>
    </div>`;
  }
}
