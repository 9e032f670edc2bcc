import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Comparison } from "../../pkg/engine.js";
import { engine } from "../engine/site-engine.ts";
import "../matrix/matrix-view.ts";
import { StepElement } from "./step-element.ts";

/** The matrix of two sentences, with or without the attention beside it. */
@customElement("rp-matrix-step")
export class MatrixStep extends StepElement<Comparison> {
  @property({ type: Boolean }) attention = false;

  protected async compute(): Promise<Comparison> {
    const { reference, answer } = this.texts;
    return engine().text.compare(reference, answer, await this.languageOf(reference, answer));
  }

  protected override render(): TemplateResult {
    return html`<div class="columns">${this.field("reference")}${this.field("answer")}</div>
      ${this.status()}
      <rp-matrix hide-texts ?attention=${this.attention} .comparison=${this.result}></rp-matrix>`;
  }
}
