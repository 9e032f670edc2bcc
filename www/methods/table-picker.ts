import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { LearningTask, Method, TextTable } from "../../pkg/engine.js";
import { engine } from "../engine/site-engine.ts";
import { fileButton } from "../sheets/file-button.ts";
import { readTableFile } from "../sheets/read-file.ts";
import { PageElement } from "../ui/page-element.ts";
import { JobController } from "./job-controller.ts";
import { strings } from "./strings.ts";

export interface NamedTable {
  /** The file's name without its extension. */
  name: string;
  table: TextTable;
}

export interface PickedTable {
  source: NamedTable;
  /** A first choice of columns. */
  task: LearningTask;
}

export async function readNamedTable(file: File): Promise<NamedTable> {
  return {
    name: file.name.replace(/\.\w+$/, ""),
    table: await engine().sheets.readTextTable(await readTableFile(file)),
  };
}

/** Takes a table by drop or file dialog, and fires `table-picked` with a `PickedTable`. */
@customElement("rp-table-picker")
export class TablePicker extends PageElement {
  @property({ attribute: false }) method!: Method;
  @property() invitation = "";
  /** Files that a button opens, each with the button's words. */
  @property({ attribute: false }) samples: [string, () => File][] = [];

  @state() private isDraggedOver = false;
  @state() private source?: NamedTable;
  private readonly job = new JobController(this);

  private open(file: File): void {
    void this.job.attempt(async () => {
      const source = await readNamedTable(file);
      const detail: PickedTable = { source, task: await engine().methods.suggestTask(source.table, this.method) };
      this.source = source;
      this.dispatchEvent(new CustomEvent("table-picked", { detail }));
    });
  }

  private drag(event: DragEvent): void {
    event.preventDefault();
    this.isDraggedOver = event.type === "dragover";
    const file = event.dataTransfer?.files[0];
    if (event.type === "drop" && file) this.open(file);
  }

  protected override render(): TemplateResult {
    const t = strings();
    const { source } = this;
    return html`<div class="table-drop ${this.isDraggedOver ? "is-over" : ""}"
        @dragover=${this.drag} @dragleave=${this.drag} @drop=${this.drag}>
        <div>
          <p class="invitation user-text" role="status">${source ? t.rowsIn(source.name, source.table.rows.length) : this.invitation}</p>
          ${source ? nothing : html`<p class="hint">${t.tableHint}</p>`}
        </div>
        <div class="row">
          ${fileButton(t.chooseFile, source ? "" : "primary", (file) => this.open(file))}
          ${this.samples.map(([words, file]) => html`<button @click=${() => this.open(file())}>${words}</button>`)}
        </div>
      </div>
      ${this.job.status()}`;
  }
}
