import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import type { DownloadProgress } from "../../engine/pack-files.ts";
import { onDownload } from "../../engine/site-engine.ts";
import { DeskElement } from "../desk-element.ts";
import { explain } from "../explain.ts";
import { strings } from "../strings/marking.ts";
import { percent } from "../strings/numbers.ts";
import { strings as projectStrings } from "../strings/projects.ts";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);

/** How far the grader has got with the open question, or why it has stopped. */
@customElement("rp-reading-progress")
export class ReadingProgress extends DeskElement {
  @state() private download?: DownloadProgress;
  private stopListening?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopListening = onDownload((download) => {
      this.download = download.loaded < download.total ? { ...download } : undefined;
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("session")) return;
    this.session.reader.progress.redraws(this);
    this.session.reader.failure.redraws(this);
  }

  /** What to say, and the share done if it is known. */
  private get stage(): [string, number?] {
    const [text, { done, total }] = [strings(), this.session.reader.progress.value];
    if (total > 0)
      return [
        this.view.grader === "unread" ? text.reading(done, total) : text.checking(percent(done / total)),
        done / total,
      ];
    if (!this.download) return [this.view.grader === "unread" ? text.preparing : text.checking(percent(0))];
    return [
      text.downloading(megabytes(this.download.loaded), megabytes(this.download.total)),
      this.download.loaded / this.download.total,
    ];
  }

  protected override render(): TemplateResult {
    const [text, { reader }, isUnread] = [strings(), this.session, this.view.grader === "unread"];
    if (reader.failure.value) {
      return html`<div class="notice warning banner" role="alert">
        <p>${explain(reader.failure.value.error)} ${isUnread ? text.noSuggestions : text.noCheck}</p>
        <button class="small" @click=${() => reader.retry()}>${projectStrings().retry}</button>
      </div>`;
    }
    const [label, share] = this.stage;
    return html`<label class=${isUnread ? "card stack centred" : "notice banner provisional"}>
      <span>${isUnread ? nothing : html`<b>${text.provisional}</b>`} ${label}</span>
      <progress value=${ifDefined(share)}></progress>
    </label>`;
  }
}
