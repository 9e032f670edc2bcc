import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { loadStoredPack } from "../engine/site-engine.ts";
import type { ClassReadEvent } from "../sheets/class-import.ts";
import "../sheets/class-import.ts";
import { icon } from "../ui/icons.ts";
import { interfaceLanguage } from "../ui/language.ts";
import { PageElement } from "../ui/page-element.ts";
import "./home.css";
import "./project-list.ts";
import { explain } from "./explain.ts";
import { projectFileButton } from "./file-button.ts";
import { openProjectFile, startProject } from "./open-project.ts";
import { SAMPLES, type Sample, sampleClass } from "./samples/index.ts";
import { strings } from "./strings/projects.ts";

/** The ways to begin: a class of one's own, a sample, or a project already under way. */
@customElement("rp-home")
export class Home extends PageElement {
  @property({ attribute: false }) problem?: () => string;
  @state() private busy = false;

  protected override firstUpdated(): void {
    loadStoredPack(interfaceLanguage());
  }

  private async attempt(open: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = undefined;
    try {
      await open();
    } catch (error) {
      this.problem = () => explain(error);
    }
    this.busy = false;
  }

  private start(event: ClassReadEvent): void {
    const today = new Date().toLocaleDateString(interfaceLanguage(), { dateStyle: "medium" });
    this.attempt(() => startProject(event.fileName || strings().untitled(today), event.detail));
  }

  private sample(sample: Sample): TemplateResult {
    const open = (): Promise<void> => this.attempt(async () => startProject(sample.name, await sampleClass(sample)));
    return html`<button class="sample" lang=${sample.language} @click=${open}>
      <span><b>${sample.title}</b><span class="hint">${sample.description}</span></span>${icon("forward")}
    </button>`;
  }

  protected override render(): TemplateResult {
    const text = strings();
    return html`<div class="page home" aria-busy=${this.busy}>
      <div class="stack home-title">
        <h1>${text.title}</h1>
        <p class="lead">${text.lead}</p>
        <p class="muted">${icon("lock")} ${text.privacy}</p>
      </div>
      ${this.problem ? html`<p class="notice error" role="alert">${this.problem()}</p>` : nothing}
      <rp-class-import @class-read=${this.start}></rp-class-import>
      <div class="columns">
        <section class="card stack">
          <h2>${text.projects}</h2>
          <rp-project-list></rp-project-list>
          <div>${projectFileButton(text.openFile, (file) => this.attempt(() => openProjectFile(file)))}</div>
        </section>
        <section class="card stack samples">
          <div><h2>${text.samples}</h2><p class="hint">${text.invented}</p></div>
          ${SAMPLES.map((sample) => this.sample(sample))}
        </section>
      </div>
    </div>`;
  }
}
