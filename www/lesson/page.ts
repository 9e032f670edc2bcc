import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import { keyed } from "lit/directives/keyed.js";
import { hasPack } from "../engine/site-engine.ts";
import { menu } from "../methods/controls.ts";
import { icon } from "../ui/icons.ts";
import { interfaceLanguage } from "../ui/language.ts";
import { PageElement } from "../ui/page-element.ts";
import "./fooling-step.ts";
import "./lesson.css";
import { type LessonLanguage, MATERIAL, type Texts } from "./material.ts";
import "./matrix-step.ts";
import "./picture-step.ts";
import { strings } from "./strings.ts";
import "./teaching-step.ts";
import "./vectors-step.ts";

const STEPS = ["vectors", "matrix", "attention", "picture", "fooling", "teaching"] as const;

/** Ten minutes on how the grader works, sized for a projector. */
@customElement("rp-lesson-page")
export class LessonPage extends PageElement {
  @state() private position = 0;
  /** Until the class chooses or types, the examples follow the interface. */
  @state() private chosen?: { language: LessonLanguage; texts: Texts };
  @query("h2") private heading!: HTMLElement;

  private get examples(): { language: LessonLanguage; texts: Texts } {
    const language = interfaceLanguage() === "zh" && hasPack("multilingual") ? "mul" : "en";
    return this.chosen ?? { language, texts: MATERIAL[language] };
  }

  private edit({ detail }: CustomEvent<Partial<Texts>>): void {
    const { language, texts } = this.examples;
    this.chosen = { language, texts: { ...texts, ...detail } };
  }

  private choose(language: LessonLanguage): void {
    this.chosen = { language, texts: MATERIAL[language] };
  }

  private async go(position: number): Promise<void> {
    this.position = position;
    await this.updateComplete;
    this.heading.focus();
  }

  private activity(step: (typeof STEPS)[number]): TemplateResult {
    const { language, texts } = this.examples;
    switch (step) {
      case "vectors":
        return html`<rp-vectors-step class="stack" .texts=${texts} .language=${language}></rp-vectors-step>`;
      case "matrix":
      case "attention":
        return html`<rp-matrix-step class="stack" .texts=${texts} .language=${language} ?attention=${step === "attention"}></rp-matrix-step>`;
      case "picture":
        return html`<rp-picture-step class="stack" .texts=${texts} .language=${language}></rp-picture-step>`;
      case "fooling":
        return html`<rp-fooling-step class="stack" .texts=${texts} .language=${language}></rp-fooling-step>`;
      case "teaching":
        return html`<rp-teaching-step class="stack" .texts=${texts} .language=${language}></rp-teaching-step>`;
    }
  }

  protected override render(): TemplateResult {
    const [text, position, { language }] = [strings(), this.position, this.examples];
    const step = STEPS[position] ?? STEPS[0];
    const { title, says, ask } = text.steps[step];
    const languages = Object.entries(text.languages) as [LessonLanguage, string][];
    const tab = (name: typeof step, index: number): TemplateResult =>
      html`<button aria-pressed=${index === position} @click=${() => this.go(index)}>${index + 1} ${text.steps[name].tab}</button>`;
    return html`<div class="page stack" @texts-edited=${this.edit}>
      <div class="row"><h1>${text.title}</h1>${menu(text.language, languages, language, (tag) => this.choose(tag))}</div>
      <nav class="segmented" aria-label=${text.stepsLabel}>${STEPS.map(tab)}</nav>
      <section class="card stack">
        <h2 tabindex="-1">${title}</h2>
        <p>${says}</p>
        ${keyed(language, html`${cache(this.activity(step))}`)}
        <p class="notice"><b>${text.ask}</b> ${ask}</p>
      </section>
      <div class="row">
        ${position > 0 ? html`<button @click=${() => this.go(position - 1)}>${icon("back")} ${text.back}</button>` : nothing}
        ${position < STEPS.length - 1 ? html`<button class="primary push" @click=${() => this.go(position + 1)}>${text.next} ${icon("forward")}</button>` : nothing}
      </div>
    </div>`;
  }
}
