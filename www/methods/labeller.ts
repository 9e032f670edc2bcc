import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { LearningTask, ModelSummary, TrainingOutcome } from "../../pkg/engine.js";
import { engine } from "../engine/site-engine.ts";
import { fileButton } from "../sheets/file-button.ts";
import { saveFile } from "../sheets/save-file.ts";
import { PageElement } from "../ui/page-element.ts";
import { curve } from "./curve.ts";
import { JobController } from "./job-controller.ts";
import "./methods.css";
import "./predictions.ts";
import type { Labelled } from "./predictions.ts";
import { scoresTable } from "./scores.ts";
import { strings } from "./strings.ts";
import { type NamedTable, readNamedTable } from "./table-picker.ts";

export interface KeptModel {
  id: string;
  name: string;
  summary: ModelSummary;
  /** Absent if the model was opened from a file. */
  outcome?: TrainingOutcome;
}

/**
 * Trains or opens a model, shows its scores, and labels rows with it. Fires `model-ready` with a `KeptModel`; its table
 * of predictions fires `row-chosen`.
 */
@customElement("rp-labeller")
export class Labeller extends PageElement {
  @property() kind: "match" | "classify" = "classify";
  @property({ attribute: false }) source?: NamedTable;
  @property({ attribute: false }) task?: LearningTask;

  @state() private model?: KeptModel;
  @state() private labelled?: Labelled;
  @state() private isTraining = false;
  private readonly job = new JobController(this);

  protected override updated(changed: PropertyValues<this>): void {
    // A model that was opened is there to label whatever is dropped in next.
    if (changed.has("source") && this.source && this.model && !this.model.outcome) void this.label(this.source, false);
  }

  private async train(source: NamedTable, task: LearningTask): Promise<void> {
    if (this.job.isRunning) return;
    this.isTraining = true;
    const done = await this.job.run((id, listener) => engine().methods.train(id, source.table, task, true, listener));
    this.isTraining = false;
    if (!done) return;
    this.adopt({ id: done.id, name: source.name, ...done.result });
    await this.label(source, true);
  }

  private async open(file: File): Promise<void> {
    const done = await this.job.run(async (id) => {
      await engine().methods.checkModelSize(file.size);
      const summary = await engine().methods.open(id, new Uint8Array(await file.arrayBuffer()));
      if (this.kind in summary.task.method) return summary;
      await engine().methods.release(id);
      throw new Error(strings().otherKind[this.kind]);
    });
    if (!done) return;
    this.adopt({ id: done.id, name: file.name.replace(/(\.model)?\.json$/, ""), summary: done.result });
    if (this.source) await this.label(this.source, false);
  }

  private adopt(model: KeptModel): void {
    if (this.model) void engine().methods.release(this.model.id);
    this.model = model;
    this.labelled = undefined;
    this.dispatchEvent(new CustomEvent("model-ready", { detail: model, bubbles: true }));
  }

  private async label(source: NamedTable | Promise<NamedTable>, onlyUnlabelled: boolean): Promise<void> {
    const { model } = this;
    if (!model) return;
    const done = await this.job.run(async (job, listener) => {
      const { name, table } = await source;
      const predictions = await engine().methods.predict(job, model.id, table, onlyUnlabelled, listener);
      const { task } = model.summary;
      const [labelColumn = 0, ...columns] = await engine().methods.columnsIn(table.header, [
        task.labelColumn,
        ...task.columns,
      ]);
      return { name, table, predictions, task, columns, labelColumn };
    });
    if (done) this.labelled = done.result;
  }

  private save({ id, name }: KeptModel): void {
    void this.job.attempt(async () => saveFile(`${name}.model.json`, await engine().methods.save(id)));
  }

  private results(): TemplateResult | typeof nothing {
    const { model, job } = this;
    if (this.isTraining)
      return html`<div class="columns results">${curve(job.curves.training, job.curves.checking)}<div></div></div>`;
    if (!model) return nothing;
    const { outcome } = model;
    if (!outcome)
      return html`<p class="notice good user-text" role="status">${strings().opened(model.name, model.summary.labels)}</p>`;
    return html`<div class="columns results">${curve(outcome.model.curve, outcome.baseline?.curve)}${scoresTable(outcome)}</div>`;
  }

  protected override render(): TemplateResult {
    const t = strings();
    const { source, task, model } = this;
    const train = (): void => void (source && task && this.train(source, task));
    const withModel = (model: KeptModel): TemplateResult => html`
      ${fileButton(t.labelFile, "", (file) => void this.label(readNamedTable(file), false))}
      <button @click=${() => this.save(model)}>${t.saveModel}</button>`;
    return html`
      <div class="row">
        <button class="primary" ?disabled=${!source} aria-disabled=${!source || this.job.isRunning} @click=${train}>${model?.outcome ? t.trainAgain : t.train}</button>
        <div class="row model-files" ?hidden=${this.job.isRunning}>
          ${model ? withModel(model) : nothing}
          ${fileButton(t.openModel, "quiet push", (file) => void this.open(file), ".json")}
        </div>
      </div>
      ${this.job.status()} ${this.results()}
      ${this.labelled && !this.isTraining ? html`<rp-predictions .labelled=${this.labelled}></rp-predictions>` : nothing}
    `;
  }
}
