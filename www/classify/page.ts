import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { LearningTask, SideViewLinks } from "../../pkg/engine.js";
import { engine, hasPack } from "../engine/site-engine.ts";
import { JobController } from "../methods/job-controller.ts";
import "../methods/labeller.ts";
import type { KeptModel } from "../methods/labeller.ts";
import type { ChosenRow } from "../methods/predictions.ts";
import "../methods/table-picker.ts";
import type { NamedTable, PickedTable } from "../methods/table-picker.ts";
import { PageElement } from "../ui/page-element.ts";
import "./classify.css";
import { linksFigure } from "./links.ts";
import englishSample from "./sample-en.csv?raw";
import chineseSample from "./sample-zh.csv?raw";
import { settingsForm } from "./settings.ts";
import { strings } from "./strings.ts";

@customElement("rp-classify-page")
export class ClassifyPage extends PageElement {
  @state() private source?: NamedTable;
  @state() private task?: LearningTask;
  @state() private shown?: { row: number; mainView: string; links: SideViewLinks[] };
  private model?: KeptModel;
  private readonly job = new JobController(this);

  private takeTable({ detail }: CustomEvent<PickedTable>): void {
    this.source = detail.source;
    this.task = detail.task;
  }

  private takeModel({ detail }: CustomEvent<KeptModel>): void {
    this.model = detail;
    this.shown = undefined;
  }

  private async showRow({ detail: { table, byHand } }: CustomEvent<ChosenRow>): Promise<void> {
    const { model } = this;
    const links = model && (await this.job.attempt(() => engine().methods.links(model.id, table)));
    this.shown = links && { row: table.rowNumbers[0] ?? 0, mainView: table.header[0] ?? "", links };
    await this.updateComplete;
    if (byHand) this.querySelector(".attention")?.scrollIntoView({ block: "nearest" });
  }

  private attention(): TemplateResult | typeof nothing {
    const t = strings();
    if (!this.shown) return nothing;
    const { row, mainView, links } = this.shown;
    return html`<section class="card stack attention">
      <h2>${t.attention(row)}</h2>
      <p class="muted">${links.length > 0 ? t.attentionHint : t.noAttention}</p>
      ${guard([links, t], () => links.map((view) => linksFigure(mainView, view)))}
    </section>`;
  }

  protected override render(): TemplateResult {
    const t = strings();
    const sample = (words: string, csv: string): [string, () => File] => [
      words,
      () => new File([csv], `${t.sampleName}.csv`),
    ];
    const samples = [sample(t.samples.en, englishSample)];
    if (hasPack("multilingual")) samples.push(sample(t.samples.zh, chineseSample));
    const setTask = (task: LearningTask): void => {
      this.task = task;
    };
    return html`<div class="page stack method-page">
      <h1>${t.title}</h1>
      <p class="lead">${t.lead}</p>
      <section class="card stack">
        <h2>${t.documents}</h2>
        <rp-table-picker .method=${{ classify: {} }} .invitation=${t.invitation} @table-picked=${this.takeTable}
          .samples=${samples}></rp-table-picker>
        ${this.source && this.task ? settingsForm(this.source.table.header, this.task, setTask) : nothing}
      </section>
      <section class="card stack">
        <h2>${t.training}</h2>
        <rp-labeller kind="classify" .source=${this.source} .task=${this.task}
          @model-ready=${this.takeModel} @row-chosen=${this.showRow}></rp-labeller>
      </section>
      ${this.job.status()} ${this.attention()}
    </div>`;
  }
}
