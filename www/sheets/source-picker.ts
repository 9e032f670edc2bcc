import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PageElement } from "../ui/page-element.ts";
import { fileButton } from "./file-button.ts";
import { strings } from "./strings.ts";

/** The files that were dropped or chosen, or the text that was pasted. */
export type Picked = File[] | string;

/** Takes a class by drop, file dialog or paste, and fires `picked`. */
@customElement("rp-source-picker")
export class SourcePicker extends PageElement {
  @state() private isDraggedOver = false;
  @state() private text = "";

  private pick(detail: Picked): void {
    this.dispatchEvent(new CustomEvent("picked", { detail }));
  }

  private dragOver(event: DragEvent): void {
    this.isDraggedOver = event.dataTransfer?.types.includes("Files") ?? false;
    if (this.isDraggedOver) event.preventDefault();
  }

  private dragLeave(): void {
    this.isDraggedOver = false;
  }

  private drop(event: DragEvent): void {
    this.isDraggedOver = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    this.pick(files);
  }

  private type(event: Event): void {
    this.text = (event.target as HTMLTextAreaElement).value;
  }

  protected override render(): TemplateResult {
    const t = strings();
    return html`<div class="card columns" @dragover=${this.dragOver} @dragleave=${this.dragLeave} @drop=${this.drop}>
      <div class="drop-zone stack ${this.isDraggedOver ? "is-over" : ""}">
        <p class="invitation">${t.drop}</p>
        ${fileButton(t.chooseFile, "primary", (file) => this.pick([file]))}
        <p class="hint">${t.systems}<br />${t.formats}</p>
      </div>
      <div class="paste stack">
        <label class="field">
          ${t.paste}
          <span class="hint">${t.pasteHint}</span>
          <textarea rows="4" dir="auto" spellcheck="false" @input=${this.type}></textarea>
        </label>
        <button ?disabled=${this.text.trim() === ""} @click=${() => this.pick(this.text)}>${t.readPasted}</button>
      </div>
    </div>`;
  }
}
