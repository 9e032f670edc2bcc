import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import type { Command } from "../../../pkg/engine.js";
import { type IconName, icon } from "../../ui/icons.ts";
import { DeskElement, fieldText } from "../desk-element.ts";
import { strings } from "../strings/marking.ts";
import { number } from "../strings/numbers.ts";
import { isComposing, keyCap } from "./keys.ts";

/** The mark field and the buttons that act on the row at the cursor. It stays at the foot of the screen. */
@customElement("rp-action-bar")
export class ActionBar extends DeskElement {
  @state() private typed = "";
  @query("#mark-field") private field!: HTMLInputElement;
  /** Typing began from a row, so the focus goes back there. On a tablet it stays, and so does the keyboard. */
  private returnsFocus = false;

  beginTyping(): void {
    if (document.activeElement === this.field) return;
    this.returnsFocus = true;
    this.finishTyping(false);
    this.field.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A half-typed mark must not follow a click to another answer.
    if (changed.has("view") && this.hasUpdated && document.activeElement !== this.field) this.finishTyping(false);
  }

  private finishTyping(mayLeave: boolean): void {
    this.field.value = "";
    this.typed = "";
    if (!mayLeave || !this.returnsFocus) return;
    this.returnsFocus = false;
    this.dispatchEvent(new CustomEvent("done-typing", { bubbles: true }));
  }

  private submit(): void {
    const text = this.field.value.trim();
    if (text) this.session.run({ type: "type-mark", text });
    else this.session.accept();
    this.finishTyping(true);
  }

  private edited(event: Event): void {
    this.typed = fieldText(event);
  }

  private pressed(event: KeyboardEvent): void {
    const isEnter = event.key === "Enter" && this.field.value !== "";
    if (isComposing(event) || !(isEnter || event.key === "Escape")) return;
    event.stopPropagation();
    if (isEnter) this.submit();
    else this.finishTyping(true);
  }

  private iconButton(name: IconName, label: string, command: Command, enabled: boolean): TemplateResult {
    return html`<button class="quiet icon-only" aria-label=${label} title=${label} ?disabled=${!enabled} @click=${this.runs(command)}>${icon(name)}</button>`;
  }

  protected override render(): TemplateResult {
    const [text, view] = [strings(), this.view];
    const row = view.rows[view.cursor];
    const shown = row?.mark?.value ?? row?.offered;
    const canConfirm = view.toConfirm > 0 || view.kind === "marked";
    return html`<div class="action-bar" role="group" aria-label=${text.actions}>
      <div class="row">
        <span class="mark-entry">
          <input id="mark-field" inputmode="decimal" autocomplete="off" aria-label="${text.markField}, ${text.outOf(view.max)}"
            placeholder=${shown == null ? "" : number(shown)} @input=${this.edited} @keydown=${this.pressed} />
          <span class="muted" aria-hidden="true">/ ${number(view.max)}</span>
        </span>
        <button ?disabled=${shown == null && !this.typed} @click=${this.submit}>${this.typed ? text.enter : text.accept} ${keyCap("↵")}</button>
        <button @click=${this.runs({ type: "give", mark: view.max })}>${text.full} ${keyCap("F")}</button>
        <button @click=${this.runs({ type: "give", mark: 0 })}>${text.zero} ${keyCap("Z")}</button>
      </div>
      <div class="tools">
        ${this.iconButton("up", text.back, { type: "back" }, view.cursor > 0 || view.hasEarlierPage)}
        ${this.iconButton("down", text.skip, { type: "skip" }, true)}
        ${this.iconButton("undo", text.undo, { type: "undo" }, view.canUndo)}
        ${this.iconButton("redo", text.redo, { type: "redo" }, view.canRedo)}
      </div>
      <div class="tools push">
        ${this.iconButton("back", text.previousPage, { type: "previous-page" }, view.hasEarlierPage)}
        ${this.iconButton("forward", text.nextPage, { type: "next-page" }, true)}
        ${
          canConfirm
            ? html`<button class="primary" ?disabled=${view.grader !== "ready" || this.typed !== ""} @click=${this.runs({ type: "confirm-page" })}>${text.confirmPage} ${keyCap("⇧ ↵")}</button>`
            : nothing
        }
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "rp-action-bar": ActionBar;
  }
}
