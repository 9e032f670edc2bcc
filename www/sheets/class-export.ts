import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Class, ExportKind, ExportOutlook } from "../../pkg/engine.js";
import { explainEngineError } from "../engine/errors.ts";
import { engine } from "../engine/site-engine.ts";
import { interfaceLanguage } from "../ui/language.ts";
import { PageElement } from "../ui/page-element.ts";
import { explainSheetError } from "./errors.ts";
import { exportStrings } from "./export-strings.ts";
import { saveFile } from "./save-file.ts";
import "./sheets.css";

type Download = ExportKind | "workbook";

const formatOf = (download: Download): string => (download === "workbook" ? "XLSX" : "CSV");

/** Offers every download of a class's marks, and says beforehand what each will leave out. */
@customElement("rp-class-export")
export class ClassExport extends PageElement {
  /** Called for each download, so that the file has the latest marks. Set it anew when they change. */
  @property({ attribute: false }) getClass?: () => Promise<Class>;
  /** Names the files, and the item in a gradebook. */
  @property({ attribute: false }) projectName = "";

  @state() private outlook?: ExportOutlook;
  @state() private failure?: unknown;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("getClass")) void this.withClass();
  }

  private async withClass(use?: (marked: Class) => Promise<void>): Promise<void> {
    try {
      const marked = await this.getClass?.();
      if (!marked) return;
      this.failure = undefined;
      this.outlook = await engine().sheets.exportOutlook(marked);
      await use?.(marked);
    } catch (error) {
      this.failure = error;
    }
  }

  private download(download: Download): Promise<void> {
    const t = exportStrings();
    const name = this.projectName.trim() || t.untitled;
    return this.withClass(async (marked) => {
      const { sheets } = engine();
      const bytes = await (download === "workbook"
        ? sheets.exportWorkbook(marked, interfaceLanguage())
        : sheets.exportCsv(marked, download, name, interfaceLanguage()));
      saveFile(`${name} - ${t[download].file}.${formatOf(download).toLowerCase()}`, bytes);
    });
  }

  private offer(download: Download, caution?: string, isUnavailable = false): TemplateResult {
    const t = exportStrings();
    const label = t.download(formatOf(download));
    return html`<li>
      <div>
        <p class="name">${t[download].name}</p>
        <p class="hint">${t[download].about}</p>
        ${caution ? html`<p class="hint caution user-text clamped">${caution}</p>` : nothing}
      </div>
      <button
        class=${download === "workbook" ? "primary" : ""}
        aria-label="${label}: ${t[download].name}"
        ?disabled=${isUnavailable}
        @click=${() => this.download(download)}
      >${label}</button>
    </li>`;
  }

  private offerGradebook(download: Download, unknown: string[] = []): TemplateResult {
    const t = exportStrings();
    const isEmpty = unknown.length === this.outlook?.totals;
    const caution = isEmpty ? t.noneKnown : t.unknown(unknown.join(", "));
    return this.offer(download, unknown.length > 0 ? caution : undefined, isEmpty);
  }

  private readiness({ students, totals, unmarkedAnswers }: ExportOutlook): TemplateResult {
    const t = exportStrings();
    return unmarkedAnswers === 0
      ? html`<p class="notice good">${t.complete(totals)}</p>`
      : html`<p class="notice warning">${t.incomplete(unmarkedAnswers, students - totals)}</p>`;
  }

  protected override render(): TemplateResult {
    const t = exportStrings();
    const { outlook, failure } = this;
    return html`<div class="card stack">
      <h2>${t.heading}</h2>
      ${outlook ? this.readiness(outlook) : nothing}
      ${failure ? html`<p class="notice error" role="alert">${explainSheetError(failure) ?? explainEngineError(failure) ?? t.failed}</p>` : nothing}
      <ul class="downloads">
        ${this.offer("workbook")} ${this.offer("students")} ${this.offer("answers")}
        ${this.offerGradebook("moodle", outlook?.unknownToMoodle)}
        ${this.offerGradebook("canvas", outlook?.unknownToCanvas)}
      </ul>
      ${outlook ? html`<p class="hint">${t.scope(outlook.questions)}</p>` : nothing}
    </div>`;
  }
}
