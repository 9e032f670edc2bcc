import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { RowView } from "../../../pkg/engine.js";
import { DeskElement } from "../desk-element.ts";
import { strings } from "../strings/marking.ts";
import { isComposing, keyCap } from "./keys.ts";

/** A pause in typing this long saves the comment, so that a closed tab does not lose it. */
const PAUSE_MS = 400;
const CHIPS_SHOWN = 5;

/** One row's comment, with those already used on this question a click away. */
@customElement("rp-comment-box")
export class CommentBox extends DeskElement {
  @property({ attribute: false }) row!: RowView;
  /** The comment as it was before the teacher edited it, which other answers may still have. */
  @state() private original = "";
  @state() private typed = "";
  @query("textarea") private field!: HTMLTextAreaElement;
  private pause?: ReturnType<typeof setTimeout>;

  protected override updated(changed: PropertyValues<this>): void {
    // What is being typed is never overwritten by its own echo.
    if (changed.has("row") && document.activeElement !== this.field) this.field.value = this.row.comment;
  }

  private save(text: string): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    this.session.run({ type: "comment", answer: this.row.answer, text });
  }

  private edited(): void {
    this.typed = this.field.value;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.save(this.typed), PAUSE_MS);
  }

  private entered(): void {
    this.original = this.row.comment;
  }

  private left(): void {
    if (this.pause !== undefined) this.save(this.typed);
  }

  private pressed(event: KeyboardEvent): void {
    if (isComposing(event) || !(event.key === "Escape" || (event.key === "Enter" && !event.shiftKey))) return;
    event.preventDefault();
    event.stopPropagation();
    this.dispatchEvent(new CustomEvent("done-typing", { bubbles: true }));
  }

  private reuse(comment: string): void {
    this.typed = "";
    this.original = "";
    this.save(comment);
  }

  protected override render(): TemplateResult {
    const [text, { comments }] = [strings(), this.view];
    const typed = this.typed.trim().toLowerCase();
    const others = comments.filter(([comment]) => comment !== this.row.comment);
    const offered = others.filter(([comment]) => comment.toLowerCase().includes(typed)).slice(0, CHIPS_SHOWN);
    const sharing = others.find(([comment]) => comment === this.original)?.[1] ?? 0;
    const reword = this.runs({ type: "reword-comment", from: this.original, to: this.row.comment });
    const chip = ([comment]: [string, number]): TemplateResult =>
      html`<button class="small chip" dir="auto" title=${comment} @click=${() => this.reuse(comment)}><span>${comment}</span></button>`;
    return html`<div class="comment-field">
        <textarea id="comment" rows="1" dir="auto" aria-label=${text.comment} placeholder=${text.comment}
          @focus=${this.entered} @input=${this.edited} @blur=${this.left} @keydown=${this.pressed}></textarea>${keyCap("C")}
      </div>
      ${sharing > 0 && this.row.comment ? html`<button class="small" @click=${reword}>${text.changeEverywhere(sharing)}</button>` : nothing}
      ${offered.length > 0 ? html`<div class="row" role="group" aria-label=${text.reusable}>${offered.map(chip)}</div>` : nothing}`;
  }
}
