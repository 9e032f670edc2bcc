import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { JobController } from "../methods/job-controller.ts";
import { icon } from "../ui/icons.ts";
import { PageElement } from "../ui/page-element.ts";
import { installPrompt } from "./prompt.ts";
import { type Models, type Need, needOf, store } from "./stored-packs.ts";
import { strings } from "./strings.ts";

const FILES = { en: "redpencil-en.html", mul: "redpencil-multilingual.html" };
const MODELS = Object.keys(FILES) as Models[];

const megabytes = (bytes: number | undefined): string => (bytes ? `${Math.round(bytes / 1e6)} MB` : "");

/** The two ways to work with no network: this site kept in the browser, or one file. */
@customElement("rp-install-page")
export class InstallPage extends PageElement {
  @state() private needs: Partial<Record<Models, Need>> = {};
  @state() private fileSizes: Record<string, number> = {};
  @state() private storing?: Models;
  private readonly job = new JobController(this);

  constructor() {
    super();
    installPrompt.redraws(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.look();
  }

  /** With no network a size may be unknown, and is then left out. */
  private look(): Promise<unknown> {
    const packs = MODELS.map(async (models) => {
      const need = await needOf(models);
      this.needs = { ...this.needs, [models]: need };
    });
    const files = fetch("offline/sizes.json").then(async (response) => {
      this.fileSizes = await response.json();
    });
    return Promise.allSettled([...packs, files]);
  }

  private async store(models: Models): Promise<void> {
    this.storing = models;
    await this.job.attempt(() => store(models));
    await this.look();
    this.storing = undefined;
  }

  private install(): void {
    void installPrompt.value?.prompt();
    installPrompt.value = undefined;
  }

  private line(models: Models, bytes: number | undefined, action: TemplateResult): TemplateResult {
    return html`<div class="row">
      <span><b>${strings().models[models]}</b> <span class="muted">${megabytes(bytes)}</span></span>
      <span class="push">${action}</span>
    </div>`;
  }

  private packLine(models: Models): TemplateResult {
    const [text, need] = [strings(), this.needs[models]];
    const stored = html`<span class="badge good">${icon("check")} ${text.stored}</span>`;
    const button = html`<button ?disabled=${this.storing !== undefined} @click=${() => this.store(models)}>${text.store}</button>`;
    return this.line(models, need?.bytes, need?.isStored ? stored : button);
  }

  private fileLine(models: Models): TemplateResult {
    const name = FILES[models];
    const { download } = strings();
    const link = html`<a class="button" href="offline/${name}" download aria-label="${download} ${name}">${download}</a>`;
    return this.line(models, this.fileSizes[name], link);
  }

  private site(): TemplateResult {
    const text = strings();
    if (!("serviceWorker" in navigator)) return html`<p class="notice warning">${text.cannotKeep}</p>`;
    return html`<p>${text.siteHow}</p>
      ${MODELS.map((models) => this.packLine(models))}
      ${this.storing ? html`<label>${this.job.download() || text.preparing}<progress></progress></label>` : nothing}
      ${this.job.status()}
      <p class="hint">${text.otherScripts}</p>
      ${installPrompt.value ? html`<div><button class="primary" @click=${this.install}>${text.install}</button></div>` : html`<p class="hint">${text.installHow}</p>`}`;
  }

  protected override render(): TemplateResult {
    const text = strings();
    return html`<div class="page stack">
      <h1>${text.title}</h1>
      <p class="lead">${text.lead}</p>
      <div class="columns">
        <section class="card stack"><h2>${text.site}</h2>${this.site()}</section>
        <section class="card stack">
          <h2>${text.file}</h2>
          <p>${text.fileHow}</p>
          ${MODELS.map((models) => this.fileLine(models))}
          <p class="hint">${text.fileDifference}</p>
        </section>
      </div>
    </div>`;
  }
}
