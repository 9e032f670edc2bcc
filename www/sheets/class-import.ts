import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Class, ClassPreview } from "../../pkg/engine.js";
import { explainEngineError } from "../engine/errors.ts";
import { engine } from "../engine/site-engine.ts";
import { PageElement } from "../ui/page-element.ts";
import { explainSheetError } from "./errors.ts";
import { fileButton } from "./file-button.ts";
import { attemptChoice, columnRoles, questionsSheetChoice, type Reading, sheetChoice } from "./option-controls.ts";
import { readTableFile } from "./read-file.ts";
import "./source-picker.ts";
import "./sheets.css";
import type { ImportRequest } from "../engine/services/sheets.ts";
import type { Picked } from "./source-picker.ts";
import { strings } from "./strings.ts";
import { cautions, figures, questionTable } from "./summary-view.ts";

export class ClassReadEvent extends CustomEvent<Class> {
  constructor(
    detail: Class,
    /** Without its extension. Empty for a paste. */
    readonly fileName: string,
  ) {
    super("class-read", { detail, bubbles: true });
  }
}

/** A file on its way in, and how the teacher wants it read. */
interface Draft {
  fileName: string;
  questionsName?: string;
  request: ImportRequest;
}

interface Shown {
  preview: ClassPreview;
  /** What was previewed. Nothing else can be confirmed. */
  request: ImportRequest;
}

/** Reads a class, shows what was found and lets the teacher correct it. Fires `class-read` once that is confirmed. */
@customElement("rp-class-import")
export class ClassImport extends PageElement {
  /** The class is to be added to an open project. */
  @property({ type: Boolean }) late = false;

  @state() private draft?: Draft;
  @state() private shown?: Shown;
  /** A function, so that the message follows the interface's language. */
  @state() private failure?: () => string;
  @state() private isBusy = false;
  @state() private areColumnsOpen = false;
  private latestStep = 0;

  /** Starts the engine while the teacher looks for the file. If it cannot start, reading the file will say so. */
  protected override firstUpdated(): void {
    engine()
      .sheets.preview({ source: "answer", options: { headerRow: 0 } })
      .catch(() => {});
  }

  /** Runs one step. If the teacher has started another meanwhile, its outcome is dropped. */
  private async step<Result>(work: () => Promise<Result>, show: (result: Result) => void): Promise<void> {
    const step = ++this.latestStep;
    this.isBusy = true;
    this.failure = undefined;
    try {
      const result = await work();
      if (step === this.latestStep) show(result);
    } catch (error) {
      if (step === this.latestStep)
        this.failure = () => explainSheetError(error) ?? explainEngineError(error) ?? strings().unreadable;
    }
    if (step === this.latestStep) this.isBusy = false;
  }

  private showPreview(draft: Draft): void {
    this.draft = draft;
    void this.step(
      () => engine().sheets.preview(draft.request),
      (preview) => {
        const needsColumns = ["no-answer-column", "rival-columns"].includes(preview.problem?.detail.code ?? "");
        const isGuess = preview.layout === "own-sheet" && preview.columns.length > 1;
        this.areColumnsOpen = needsColumns || (this.shown ? this.areColumnsOpen : isGuess);
        if (!this.shown) void this.focusOn("h2");
        this.shown = { preview, request: draft.request };
      },
    );
  }

  private async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  private open({ detail: picked }: CustomEvent<Picked>): void {
    const begin = (fileName: string, source: Uint8Array | string): void =>
      this.showPreview({ fileName, request: { source, options: {} } });
    const [first, second] = typeof picked === "string" ? [picked] : picked;
    if (first === undefined || second) this.failure = () => strings().oneFile;
    else if (typeof first === "string") begin("", first);
    else
      void this.step(
        () => readTableFile(first),
        (bytes) => begin(first.name, bytes),
      );
  }

  private setQuestions(draft: Draft, file?: File): void {
    void this.step(
      async () => file && readTableFile(file),
      (questions) =>
        this.showPreview({ ...draft, questionsName: file?.name, request: { ...draft.request, questions } }),
    );
  }

  private confirm({ request, fileName }: Draft): void {
    void this.step(
      () => engine().sheets.read(request),
      (read) => {
        this.draft = this.shown = undefined;
        this.dispatchEvent(new ClassReadEvent(read, fileName.replace(/(\.\w{3,4})+$/, "")));
      },
    );
  }

  private startOver(): void {
    this.latestStep++;
    this.draft = this.shown = this.failure = undefined;
    this.isBusy = false;
    void this.focusOn("input[type=file]");
  }

  private questionsFile(draft: Draft, reading: Reading): TemplateResult {
    const t = strings();
    if (draft.questionsName !== undefined) {
      return html`<p class="row">
        <span class="user-text">${t.questionsFrom(draft.questionsName)}</span>
        <button class="small" @click=${() => this.setQuestions(draft)}>${t.remove}</button>
      </p>`;
    }
    return html`${questionsSheetChoice(reading)}
      <p class="row">
        ${fileButton(t.addQuestions, "small", (file) => this.setQuestions(draft, file))}
        <span class="hint">${t.questionsHint}</span>
      </p>`;
  }

  private previewCard(draft: Draft, { preview, request: previewed }: Shown): TemplateResult {
    const t = strings();
    const { request } = draft;
    const summary = previewed === request || this.isBusy ? preview.summary : undefined;
    const reading: Reading = {
      preview,
      options: request.options,
      change: (changes) =>
        this.showPreview({ ...draft, request: { ...request, options: { ...request.options, ...changes } } }),
    };
    const problem = this.failure?.() ?? explainSheetError(preview.problem);
    const toggleColumns = (event: Event): void => {
      this.areColumnsOpen = (event.target as HTMLDetailsElement).open;
    };
    return html`<div class="card stack import-preview" aria-busy=${this.isBusy}>
      <div class="row">
        <h2 class="user-text" tabindex="-1">${draft.fileName || t.pasted}</h2>
        <span class="badge plain">${t.layouts[preview.layout]}</span>
      </div>
      ${problem ? html`<p class="notice error" role="alert">${problem}</p>` : nothing}
      ${sheetChoice(reading)}
      ${summary ? figures(summary) : nothing}
      ${attemptChoice(reading)}
      ${summary ? [cautions(summary), questionTable(summary)] : nothing}
      ${this.questionsFile(draft, reading)}
      <details .open=${this.areColumnsOpen} @toggle=${toggleColumns}>
        <summary>${t.checkColumns}</summary>
        ${this.areColumnsOpen ? columnRoles(reading) : nothing}
      </details>
      <div class="row actions">
        <button class="primary" ?disabled=${this.isBusy || !summary} @click=${() => this.confirm(draft)}>
          ${this.late ? t.addLate : t.start}
        </button>
        <button class="quiet" @click=${this.startOver}>${t.startOver}</button>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const t = strings();
    const refusal = this.shown ? undefined : this.failure?.();
    return html`
      <rp-source-picker ?hidden=${Boolean(this.shown)} @picked=${this.open}></rp-source-picker>
      ${refusal ? html`<p class="notice error" role="alert">${refusal} ${t.nothingImported}</p>` : nothing}
      ${this.draft && this.shown ? this.previewCard(this.draft, this.shown) : nothing}
      <p role="status" class=${this.isBusy && !this.shown ? "muted" : "visually-hidden"}>${this.isBusy ? t.reading : ""}</p>
    `;
  }
}
