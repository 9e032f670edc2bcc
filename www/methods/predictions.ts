import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { LearningTask, Prediction, TextTable } from "../../pkg/engine.js";
import { engine } from "../engine/site-engine.ts";
import { saveFile } from "../sheets/save-file.ts";
import { icon } from "../ui/icons.ts";
import { PageElement } from "../ui/page-element.ts";
import { JobController } from "./job-controller.ts";
import { strings } from "./strings.ts";
import type { NamedTable } from "./table-picker.ts";

export interface Labelled extends NamedTable {
  task: LearningTask;
  /** Where the task's columns are in the table. */
  columns: number[];
  labelColumn: number;
  predictions: Prediction[];
}

export interface ChosenRow {
  /** The row alone, under the model's columns. */
  table: TextTable;
  /** Whether a person chose it, and it is not merely the first. */
  byHand: boolean;
}

const PAGE = 6;

/** A table's rows, those that were just labelled first, with downloads. Fires `row-chosen` with a `ChosenRow`. */
@customElement("rp-predictions")
export class PredictionsTable extends PageElement {
  @property({ attribute: false }) labelled!: Labelled;

  @state() private first = 0;
  @state() private chosen?: number;
  private rows: { row: number; prediction?: Prediction }[] = [];
  private readonly job = new JobController(this);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("labelled")) return;
    const { table, predictions } = this.labelled;
    const predicted = new Set(predictions.map(({ row }) => row));
    const taught = [...table.rows.keys()].filter((row) => !predicted.has(row)).map((row) => ({ row }));
    this.rows = [...predictions.map((prediction) => ({ row: prediction.row, prediction })), ...taught];
    this.first = 0;
    this.choose(this.rows[0]?.row ?? 0, false);
  }

  private cell(row: number, column: number): string {
    return this.labelled.table.rows[row]?.[column] ?? "";
  }

  private choose(row: number, byHand: boolean): void {
    const { task, table, columns } = this.labelled;
    const cells = columns.map((column) => this.cell(row, column));
    const rowNumbers = table.rowNumbers.slice(row, row + 1);
    const detail: ChosenRow = { table: { header: task.columns, rows: [cells], rowNumbers }, byHand };
    this.chosen = byHand || "classify" in task.method ? row : undefined;
    this.dispatchEvent(new CustomEvent("row-chosen", { detail, bubbles: true }));
  }

  private download(format: "csv" | "xlsx"): void {
    const { name, table, predictions } = this.labelled;
    void this.job.attempt(async () => {
      const bytes = await engine().sheets.writePredictions(table, predictions, format === "xlsx");
      saveFile(`${strings().labelledName(name)}.${format}`, bytes);
    });
  }

  private line(row: number, prediction?: Prediction): TemplateResult {
    const t = strings();
    const { table, columns, labelColumn } = this.labelled;
    const number = table.rowNumbers[row] ?? 0;
    return html`<tr class=${row === this.chosen ? "chosen" : ""}>
      <th scope="row" class="number row-number">${number}</th>
      ${columns.slice(0, 2).map((column) => html`<td><span class="user-text excerpt">${this.cell(row, column)}</span></td>`)}
      <td class="user-text label">${prediction?.labels.join("; ") ?? this.cell(row, labelColumn)}</td>
      <td class="number">${prediction ? `${Math.round(100 * prediction.confidence)}%` : html`<span class="badge plain">${t.taught}</span>`}</td>
      <td><button class="small" aria-label=${t.showRow(number)} @click=${() => this.choose(row, true)}>${t.show}</button></td>
    </tr>`;
  }

  private turn(pages: number): void {
    const first = this.first + pages * PAGE;
    if (first >= 0 && first < this.rows.length) this.first = first;
  }

  protected override render(): TemplateResult {
    const t = strings();
    const { task, predictions } = this.labelled;
    const shown = this.rows.slice(this.first, this.first + PAGE);
    const download = (format: "csv" | "xlsx"): TemplateResult =>
      html`<button class="small" @click=${() => this.download(format)}>${t.download(format.toUpperCase())}</button>`;
    return html`
      <div class="row">
        <p class="count" role="status">${predictions.length > 0 ? t.predictions(predictions.length) : t.nothingToLabel}</p>
        ${predictions.length > 0 ? html`<span class="row push">${download("csv")}${download("xlsx")}</span>` : nothing}
      </div>
      ${this.job.status()}
      <div class="table-scroll"><table>
        <thead><tr>
          <th scope="col" class="number">${t.row}</th>
          ${task.columns.slice(0, 2).map((column) => html`<th scope="col">${column}</th>`)}
          <th scope="col">${t.predicted}</th>
          <th scope="col" class="number">${t.confidence}</th>
          <td></td>
        </tr></thead>
        <tbody>${shown.map(({ row, prediction }) => this.line(row, prediction))}</tbody>
      </table></div>
      <div class="row" ?hidden=${this.rows.length <= PAGE}>
        <span class="hint push" role="status">${t.range(this.first + 1, this.first + shown.length, this.rows.length)}</span>
        <button class="small icon-only" aria-label=${t.previous} @click=${() => this.turn(-1)}>${icon("back")}</button>
        <button class="small icon-only" aria-label=${t.next} @click=${() => this.turn(1)}>${icon("forward")}</button>
      </div>
    `;
  }
}
