import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import type { CurvePoint, LearningProgress } from "../../pkg/engine.js";
import type { DownloadProgress } from "../engine/pack-files.ts";
import type { ProgressListener } from "../engine/services/methods.ts";
import { engine, onDownload } from "../engine/site-engine.ts";
import { explainError } from "./errors.ts";
import { runJob } from "./jobs.ts";
import { strings } from "./strings.ts";

export interface Curves {
  training: CurvePoint[];
  checking: CurvePoint[];
}

/** An element's work in the engine: how far it has got, the curves so far, and why it failed. */
export class JobController implements ReactiveController {
  curves: Curves = { training: [], checking: [] };
  private running?: AbortController;
  private progress?: LearningProgress;
  private downloading?: DownloadProgress;
  private failure?: unknown;
  private stopListening?: () => void;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.stopListening = onDownload((download) => {
      this.downloading = download.loaded < download.total ? download : undefined;
      this.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.stopListening?.();
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Gives `undefined` if the job failed or was cancelled; `status()` then says so. It replaces any job under way. */
  async run<Result>(
    start: (id: string, listener?: ProgressListener) => Promise<Result>,
  ): Promise<{ id: string; result: Result } | undefined> {
    this.running?.abort();
    const running = new AbortController();
    this.running = running;
    this.progress = this.failure = undefined;
    this.curves = { training: [], checking: [] };
    this.host.requestUpdate();
    const onProgress = (progress: LearningProgress): void => {
      if (this.running !== running) return;
      this.progress = progress;
      if (progress.stage !== "encoding" && progress.point) this.curves[progress.stage].push(progress.point);
      this.host.requestUpdate();
    };
    try {
      return await runJob(engine().methods, { onProgress, signal: running.signal }, start);
    } catch (error) {
      if (this.running === running) this.failure = error;
      return undefined;
    } finally {
      if (this.running === running) this.running = undefined;
      this.host.requestUpdate();
    }
  }

  /** For a call too short to need progress. */
  async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    this.failure = undefined;
    try {
      return await work();
    } catch (error) {
      this.failure = error;
      return undefined;
    } finally {
      this.host.requestUpdate();
    }
  }

  /** The progress bar with its Cancel button, or the last failure. */
  status(): TemplateResult | typeof nothing {
    const t = strings();
    if (this.running) {
      const { progress, downloading = { loaded: 0, total: 1 } } = this;
      const words = progress ? t.stages[progress.stage](progress.done, progress.total) : this.download() || t.starting;
      const share = progress ? progress.done / progress.total : downloading.loaded / downloading.total;
      return html`<div class="job-status">
        <label>${words}<progress .value=${share}></progress></label>
        <button @click=${() => this.running?.abort()}>${t.cancel}</button>
      </div>`;
    }
    if (this.failure === undefined) return nothing;
    if ((this.failure as Error).name === "AbortError") return html`<p class="muted" role="status">${t.cancelled}</p>`;
    return html`<p class="notice error" role="alert">${explainError(this.failure)}</p>`;
  }

  /** Words for a pack's download, while there is one. */
  download(): string {
    const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
    const { downloading } = this;
    return downloading ? strings().downloading(megabytes(downloading.loaded), megabytes(downloading.total)) : "";
  }
}
