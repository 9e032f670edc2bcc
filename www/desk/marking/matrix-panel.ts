import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Comparison, DeskView } from "../../../pkg/engine.js";
import { engine } from "../../engine/site-engine.ts";
import "../../matrix/matrix-view.ts";
import { PageElement } from "../../ui/page-element.ts";
import { explain } from "../explain.ts";
import { strings } from "../strings/marking.ts";

/** The matrix between an answer and a reference. It is worked out when shown, not kept. */
@customElement("rp-matrix-panel")
export class MatrixPanel extends PageElement {
  @property({ attribute: false }) view!: DeskView;
  @property({ attribute: false }) text = "";
  @state() private chosen = 0;
  @state() private result?: { comparison: Comparison } | { error: unknown };
  private asked?: string;

  protected override willUpdate(): void {
    const reference = this.view.modelAnswers[this.chosen];
    if (reference !== undefined && reference !== this.asked) this.compare(reference);
  }

  private async compare(reference: string): Promise<void> {
    this.asked = reference;
    const result = await engine()
      .text.compare(reference, this.text, this.view.isEnglish ? "en" : "mul")
      .then(
        (comparison) => ({ comparison }),
        (error: unknown) => ({ error }),
      );
    if (this.asked !== reference) return;
    this.result = result;
    await this.updateComplete;
    await this.querySelector("rp-matrix")?.updateComplete;
    this.closest(".answer")?.scrollIntoView({ block: "nearest" });
  }

  private choose(index: number): void {
    this.chosen = index;
  }

  protected override render(): TemplateResult {
    const [text, references] = [strings(), this.view.modelAnswers];
    if (references.length === 0) return html`<p class="muted">${text.noMatrix}</p>`;
    if (!this.result) return html`<p class="muted">${text.preparing}</p>`;
    if ("error" in this.result) return html`<p class="notice error" role="alert">${explain(this.result.error)}</p>`;
    const choice = (_: string, index: number): TemplateResult =>
      html`<button class="small" aria-pressed=${index === this.chosen} @click=${() => this.choose(index)}>${text.referenceNumber(index + 1)}</button>`;
    return html`${references.length > 1 ? html`<div class="segmented">${references.map(choice)}</div>` : nothing}
      <rp-matrix .comparison=${this.result.comparison} attention></rp-matrix>`;
  }
}
