import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Comparison } from "../library/index.ts";
import { setInterfaceLanguage } from "../ui/language.ts";
import { WidgetElement } from "./widget-element.ts";

/** Two texts, and on request the matrix between their words. */
export class MatrixElement extends WidgetElement {
  @property() answer: string | null = null;
  @property({ type: Boolean }) attention = false;
  /** Draws as soon as the element is scrolled into view, without waiting for the button. */
  @property({ type: Boolean }) auto = false;
  @state() private comparison: Comparison | undefined;
  private isWanted = false;
  private readonly visibility = new IntersectionObserver((entries) => {
    if (!this.isWanted && entries.some((entry) => entry.isIntersecting)) void this.draw();
  });

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has("auto")) this.visibility[this.auto ? "observe" : "unobserve"](this);
    const isStale = (["reference", "answer", "language"] as const).some((name) => changed.has(name));
    if (isStale && this.isWanted) void this.draw();
  }

  /** Does what the button does. From then on the picture follows the texts. */
  async draw(): Promise<void> {
    await this.updateComplete;
    this.isWanted = true;
    const [a, b, language] = [this.reference ?? "", this.answer ?? "", this.language || "auto"];
    const comparison = await this.attempt(async (grader) => {
      await import("../matrix/matrix-view.ts");
      return grader.compare(a, b, { language });
    });
    if (this.busy) return;
    this.comparison = comparison;
    if (!comparison) return;
    setInterfaceLanguage(this.interfaceLanguage);
    this.emit("redpencil-compare", comparison);
  }

  private invitation(): TemplateResult {
    return html`<p dir="auto">${this.reference}</p>
      <p dir="auto">${this.answer}</p>
      <button part="button" aria-disabled=${this.busy} @click=${() => this.busy || this.draw()}>${this.text.draw}</button>`;
  }

  protected override render(): TemplateResult {
    const { comparison } = this;
    return html`<div class="card" part="card">
      ${comparison ? html`<rp-matrix .comparison=${comparison} ?attention=${this.attention}></rp-matrix>` : this.invitation()}
      ${comparison ? nothing : this.status()}
    </div>`;
  }
}
