import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { MethodSteps } from "../../pkg/engine.js";
import { gallery } from "../compare/figures.ts";
import { stepStrings } from "../compare/step-strings.ts";
import { chanceBars } from "../compare/steps.ts";
import { engine } from "../engine/site-engine.ts";
import "../matrix/matrix-view.ts";
import { MATERIAL } from "./material.ts";
import { StepElement } from "./step-element.ts";
import { strings } from "./strings.ts";

/** The matrix as MatchPyramid sees it: a picture, in which filters find shapes. */
@customElement("rp-picture-step")
export class PictureStep extends StepElement<MethodSteps> {
  protected async compute(): Promise<MethodSteps> {
    const { reference, answer } = this.texts;
    return engine().methods.steps(reference, answer, await this.languageOf(reference, answer), undefined, true);
  }

  private figures({ comparison, matchPyramid }: MethodSteps): TemplateResult {
    const text = stepStrings();
    return html`<div class="columns">
      <rp-matrix hide-texts .comparison=${comparison}></rp-matrix>
      ${
        matchPyramid
          ? html`<div class="stack">
              ${gallery(text.first, matchPyramid.first, "small")}
              ${chanceBars(text.names.verdict, matchPyramid.chances, text.shippedClasses)}
            </div>`
          : nothing
      }
    </div>`;
  }

  protected override render(): TemplateResult {
    const { answer, jumbled, unrelated, reference } = MATERIAL[this.language];
    const { samples, tryThis } = strings();
    const sample = (label: string, texts: { reference?: string; answer: string }): TemplateResult =>
      html`<button class="small" @click=${() => this.edit(texts)}>${label}</button>`;
    return html`<div class="columns">${this.field("reference")}${this.field("answer")}</div>
      <div class="row">
        <span class="muted">${tryThis}</span>
        ${sample(samples.copy, { answer: this.texts.reference })} ${sample(samples.reworded, { reference, answer })}
        ${sample(samples.jumbled, { reference, answer: jumbled })} ${sample(samples.unrelated, { answer: unrelated })}
      </div>
      ${this.status()} ${this.result ? this.figures(this.result) : nothing}`;
  }
}
