import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { LearningTask, Picture, PyramidSettings } from "../../pkg/engine.js";
import { columnMenu, formMenu, menu } from "../methods/controls.ts";
import "../methods/labeller.ts";
import { strings as shared } from "../methods/strings.ts";
import "../methods/table-picker.ts";
import type { NamedTable, PickedTable } from "../methods/table-picker.ts";
import { PageElement } from "../ui/page-element.ts";
import { stepStrings } from "./step-strings.ts";
import { strings } from "./strings.ts";

const KERNELS = [[3], [5], [7], [2, 3, 4], [3, 5, 7]];

/** Trains MatchPyramid on a file of pairs. Its labeller's events bubble up. */
@customElement("rp-pair-trainer")
export class PairTrainer extends PageElement {
  @state() private source?: NamedTable;
  @state() private task?: LearningTask;

  private takeTable({ detail }: CustomEvent<PickedTable>): void {
    this.source = detail.source;
    this.task = detail.task;
  }

  private settings(header: string[], task: LearningTask): TemplateResult {
    const t = strings();
    const settings: PyramidSettings = "match" in task.method ? task.method.match : {};
    const [a = "", b = ""] = task.columns;
    const change = (changes: Partial<LearningTask>): void => {
      this.task = { ...task, ...changes };
    };
    const set = (changes: PyramidSettings): void => change({ method: { match: { ...settings, ...changes } } });
    const pictures = Object.entries(stepStrings().pictures) as [Picture, string][];
    const kernels = KERNELS.map((sizes) => [sizes, sizes.map((size) => `${size}×${size}`).join(", ")] as const);
    return html`<div class="method-settings">
      ${columnMenu(t.first, header, a, (name) => change({ columns: [name, b] }))}
      ${columnMenu(t.second, header, b, (name) => change({ columns: [a, name] }))}
      ${columnMenu(shared().labelColumn, header, task.labelColumn, (labelColumn) => change({ labelColumn }))}
      ${formMenu(settings.form, (form) => set({ form }))}
      ${menu(t.pairs.picture, [[undefined, t.pairs.usual], ...pictures], settings.pictures?.[0], (picture) => set({ pictures: picture ? [picture] : [] }))}
      ${menu(t.pairs.kernels, [[[], t.pairs.usual], ...kernels], settings.kernels, (kernels) => set({ kernels }))}
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`
      <rp-table-picker .method=${{ match: {} }} .invitation=${strings().pairs.invitation} @table-picked=${this.takeTable}></rp-table-picker>
      ${this.source && this.task ? this.settings(this.source.table.header, this.task) : nothing}
      <rp-labeller kind="match" .source=${this.source} .task=${this.task}></rp-labeller>
    `;
  }
}
