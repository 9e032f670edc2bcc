import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { engine, hasPack } from "../engine/site-engine.ts";
import { menu } from "../methods/controls.ts";
import { JobController } from "../methods/job-controller.ts";
import type { KeptModel } from "../methods/labeller.ts";
import type { ChosenRow } from "../methods/predictions.ts";
import { interfaceLanguage } from "../ui/language.ts";
import { PageElement } from "../ui/page-element.ts";
import "./compare.css";
import "./pair-trainer.ts";
import "./question-trainer.ts";
import type { KeptQuestion } from "./question-trainer.ts";
import "./stepper.ts";
import type { Stepper } from "./stepper.ts";
import type { Computed, Step } from "./steps.ts";
import { EXAMPLES, strings } from "./strings.ts";

type BuiltIn = keyof typeof EXAMPLES;

interface Inputs {
  a: string;
  b: string;
  model: BuiltIn | "pairs" | "question";
}

/** In the interface's language, if there is a pack for it. */
function example(name: "reworded" | "jumbled" | "unrelated"): Inputs {
  const model = interfaceLanguage() === "zh" && hasPack("multilingual") ? "multilingual" : "en";
  return { a: EXAMPLES[model].first, b: EXAMPLES[model][name], model };
}

@customElement("rp-compare-page")
export class ComparePage extends PageElement {
  @state() private inputs = example("reworded");
  @state() private computed?: Computed;
  @state() private own: { pairs?: KeptModel; question?: KeptQuestion } = {};
  @query("rp-stepper") private stepper!: Stepper;
  private readonly job = new JobController(this);
  private isComputing = false;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("inputs")) void this.compute();
  }

  /** One request at a time, so fast typing skips to the latest text and never builds a queue. */
  private async compute(): Promise<void> {
    if (this.isComputing) return;
    this.isComputing = true;
    const { inputs } = this;
    this.computed = await this.job.attempt(() => this.stepsOf(inputs));
    this.isComputing = false;
    if (inputs !== this.inputs) await this.compute();
  }

  /** The English model would make nonsense of another script, so the choice moves to the multilingual one. */
  private async stepsOf({ a, b, model }: Inputs): Promise<Computed | undefined> {
    const { methods } = engine();
    if (model === "en" && (await methods.isBeyondEnglish(a + b))) {
      if (this.inputs.model === "en") this.change({ model: "multilingual" });
      return this.computed;
    }
    const id = model === "pairs" || model === "question" ? this.own[model]?.id : undefined;
    return { ...(await methods.steps(a, b, model === "en" ? "en" : "mul", id, true)), isShipped: model !== "pairs" };
  }

  private change(changes: Partial<Inputs>): void {
    this.inputs = { ...this.inputs, ...changes };
  }

  private show(changes: Partial<Inputs>, step: Step): void {
    this.change(changes);
    this.stepper.step = step;
  }

  private takeModel({ detail: pairs }: CustomEvent<KeptModel>): void {
    this.own = { ...this.own, pairs };
    this.show({ model: "pairs" }, "verdict");
  }

  private takeRow({ detail: { table, byHand } }: CustomEvent<ChosenRow>): void {
    const [a = "", b = ""] = table.rows[0] ?? [];
    this.change({ a, b, model: "pairs" });
    if (byHand) this.scrollIntoView();
  }

  private takeQuestion({ detail: question }: CustomEvent<KeptQuestion>): void {
    this.own = { ...this.own, question };
    this.show({ a: question.reference, b: question.answer, model: "question" }, "weights");
  }

  private textField(label: string, side: "a" | "b"): TemplateResult {
    const type = (event: Event): void => this.change({ [side]: (event.target as HTMLTextAreaElement).value });
    return html`<label class="field">${label}
      <textarea rows="3" dir="auto" maxlength="5000" spellcheck="false" .value=${live(this.inputs[side])} @input=${type}></textarea>
    </label>`;
  }

  private choices(): TemplateResult {
    const t = strings();
    const { own, inputs } = this;
    const models = Object.entries(t.builtIn) as [Inputs["model"], string][];
    if (own.pairs) models.push(["pairs", t.ownPairs(own.pairs.name)]);
    if (own.question) models.push(["question", t.ownQuestion(own.question.name)]);
    const names = Object.keys(t.examples) as (keyof typeof t.examples)[];
    const button = (name: (typeof names)[number]): TemplateResult =>
      html`<button class="small" @click=${() => this.change(example(name))}>${t.examples[name]}</button>`;
    return html`<fieldset><legend>${t.tryExample}</legend><div class="row">${names.map(button)}</div></fieldset>
      ${menu(t.model, models, inputs.model, (model) => this.change({ model }))}`;
  }

  protected override render(): TemplateResult {
    const t = strings();
    const download = this.isComputing ? this.job.download() : "";
    const computed = download ? undefined : this.computed;
    const placeholder = this.isComputing && !computed ? download || t.waiting : "";
    return html`<div class="page stack method-page">
      <div class="row heading"><h1>${t.title}</h1><p class="muted">${t.lead}</p></div>
      <div class="bench">
        <div class="card stack texts">
          ${this.textField(t.first, "a")} ${this.textField(t.second, "b")} ${this.choices()} ${this.job.status()}
        </div>
        <rp-stepper class="card stack" .computed=${computed} .placeholder=${placeholder}></rp-stepper>
      </div>
      <h2>${t.train}</h2>
      <details class="card">
        <summary>${t.pairs.title}</summary>
        <rp-pair-trainer @model-ready=${this.takeModel} @row-chosen=${this.takeRow}></rp-pair-trainer>
      </details>
      <details class="card">
        <summary>${t.question.title}</summary>
        <rp-question-trainer @question-ready=${this.takeQuestion}></rp-question-trainer>
      </details>
    </div>`;
  }
}
