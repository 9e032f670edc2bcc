import { html, type nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { engine } from "../engine/site-engine.ts";
import { JobController } from "../methods/job-controller.ts";
import { PageElement } from "../ui/page-element.ts";
import type { LessonLanguage, Texts } from "./material.ts";
import { strings } from "./strings.ts";

/** A step that asks the engine again whenever its texts change. */
export abstract class StepElement<Result> extends PageElement {
  @property({ attribute: false }) texts!: Texts;
  @property({ attribute: false }) language!: LessonLanguage;
  @state() protected result: Result | undefined;
  @state() private isComputing = false;
  private isStale = false;
  private readonly job = new JobController(this);

  protected abstract compute(): Promise<Result>;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("texts") || changed.has("language")) void this.recompute();
  }

  /** One request at a time, so that fast typing skips to the latest text. */
  protected async recompute(): Promise<void> {
    this.isStale = true;
    if (this.isComputing) return;
    this.isComputing = true;
    while (this.isStale) {
      this.isStale = false;
      this.result = await this.job.attempt(() => this.compute());
    }
    this.isComputing = false;
  }

  /** The English model would make nonsense of another script, whatever was chosen. */
  protected async languageOf(...texts: string[]): Promise<LessonLanguage> {
    return (await engine().methods.isBeyondEnglish(texts.join())) ? "mul" : this.language;
  }

  protected edit(changes: Partial<Texts>): void {
    this.dispatchEvent(new CustomEvent("texts-edited", { detail: changes, bubbles: true }));
  }

  protected field(name: keyof Texts): TemplateResult {
    const type = (event: Event): void => this.edit({ [name]: (event.target as HTMLInputElement).value });
    return html`<label class="field">${strings().fields[name]}
      <input dir="auto" maxlength="300" spellcheck="false" .value=${live(this.texts[name])} @input=${type} />
    </label>`;
  }

  /** A box whose text is taken when it is submitted. */
  protected entry(label: string, button: string, take: (text: string) => void): TemplateResult {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const text = `${new FormData(form).get("text")}`.trim();
      form.reset();
      if (text) take(text);
    };
    return html`<form class="entry" @submit=${submit}>
      <label class="field">${label}<input name="text" dir="auto" maxlength="300" autocomplete="off" /></label>
      <button>${button}</button>
    </form>`;
  }

  protected status(): TemplateResult | typeof nothing {
    const words = this.isComputing && (this.job.download() || (this.result === undefined && strings().working));
    return words ? html`<label class="muted">${words}<progress></progress></label>` : this.job.status();
  }
}
