import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { PastQuestion } from "../../../pkg/engine.js";
import { engine } from "../../engine/site-engine.ts";
import { DeskElement, fieldText } from "../desk-element.ts";
import { projectFileButton } from "../file-button.ts";
import { readProjectFile } from "../open-project.ts";
import { listProjects, type ProjectLabel } from "../storage/labels.ts";
import { projectStore } from "../storage/store.ts";
import { strings } from "../strings/setup.ts";

/** Sets the open question up as one from another project, with the marks that it was given there. */
@customElement("rp-reuse-picker")
export class ReusePicker extends DeskElement {
  @state() private projects: ProjectLabel[] = [];
  @state() private questions: PastQuestion[] = [];

  protected override async firstUpdated(): Promise<void> {
    // Where storage is refused, a project file still serves.
    const projects = await listProjects().catch(() => []);
    this.projects = projects.filter(({ id }) => id !== this.session.journal.id);
  }

  private async list(journal: () => Promise<string[]>): Promise<void> {
    this.questions = [];
    try {
      this.questions = await engine().desk.pastQuestions(await journal());
    } catch (error) {
      this.session.report(error);
    }
  }

  private async use(past: PastQuestion): Promise<void> {
    if (!(await this.session.run({ type: "reuse", past }))) return;
    this.dispatchEvent(new Event("reused"));
    this.goTo("mark");
  }

  protected override render(): TemplateResult {
    const text = strings();
    const chooseProject = (event: Event): unknown => this.list(() => projectStore().read(fieldText(event), 0));
    const projects = html`<select aria-label=${text.project} @change=${chooseProject}>
      <option value="" disabled selected>${text.project}</option>
      ${this.projects.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
    </select>`;
    const line = (past: PastQuestion): TemplateResult => html`<li>
      <span><span class="user-text" dir="auto">${past.setup.wording || past.id}</span> <span class="hint">${text.marked(past.answers.length)}</span></span>
      <button class="small" @click=${() => this.use(past)}>${text.use}</button>
    </li>`;
    return html`<section class="card stack">
      <div>
        <h2>${text.reuse}</h2>
        <p class="muted">${this.view.pastAnswers > 0 ? text.learnsFrom(this.view.pastAnswers) : text.reuseHint}</p>
      </div>
      <div class="row">
        ${this.projects.length > 0 ? projects : nothing}
        ${projectFileButton(text.fromFile, (file) => this.list(async () => [await readProjectFile(file)]))}
      </div>
      ${this.questions.length > 0 ? html`<ul class="lines">${this.questions.map(line)}</ul>` : nothing}
    </section>`;
  }
}
