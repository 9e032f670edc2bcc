import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { icon } from "../ui/icons.ts";
import { PageElement } from "../ui/page-element.ts";
import { stepStrings } from "./step-strings.ts";
import { type Computed, GROUPS, STEPS, type Step, stepFigure } from "./steps.ts";
import { strings } from "./strings.ts";

/** Walks through what was computed for two texts, one step at a time. */
@customElement("rp-stepper")
export class Stepper extends PageElement {
  @property({ attribute: false }) computed?: Computed;
  /** What to say while there is nothing to draw. */
  @property() placeholder = "";
  @state() step: Step = "matrix";

  private go(step: Step | undefined): void {
    this.step = step ?? this.step;
  }

  private stepButton(step: Step): TemplateResult {
    return html`<button aria-pressed=${step === this.step} @click=${() => this.go(step)}>
      <span class="ordinal">${STEPS.indexOf(step) + 1}</span> ${stepStrings().names[step]}
    </button>`;
  }

  protected override render(): TemplateResult {
    const [t, page] = [stepStrings(), strings()];
    const [before, after] = [-1, 1].map((by) => STEPS[STEPS.indexOf(this.step) + by]);
    const groups = Object.entries(GROUPS) as [keyof typeof GROUPS, readonly Step[]][];
    return html`
      <h2 class="visually-hidden">${page.steps}</h2>
      <div class="step-bar">
        ${groups.map(
          ([group, steps]) => html`<fieldset>
            <legend class="hint">${t.groups[group]}</legend>
            <div class="segmented">${steps.map((step) => this.stepButton(step))}</div>
          </fieldset>`,
        )}
        <div class="row push">
          <button class="icon-only" aria-label=${page.back} aria-disabled=${!before} @click=${() => this.go(before)}>${icon("back")}</button>
          <button class="icon-only" aria-label=${page.next} aria-disabled=${!after} @click=${() => this.go(after)}>${icon("forward")}</button>
        </div>
      </div>
      <p class="says" aria-live="polite">${t.says[this.step]}</p>
      <div class="stack step-figure">
        ${this.computed ? stepFigure(this.step, this.computed) : html`<p class="muted">${this.placeholder}</p>`}
      </div>
    `;
  }
}
