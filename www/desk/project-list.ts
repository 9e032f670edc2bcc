import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { interfaceLanguage } from "../ui/language.ts";
import { PageElement } from "../ui/page-element.ts";
import { listProjects, type ProjectLabel } from "./storage/labels.ts";
import { projectStore, storeInUse } from "./storage/store.ts";
import { strings } from "./strings/projects.ts";

/** The projects in this browser, to open or to delete. */
@customElement("rp-project-list")
export class ProjectList extends PageElement {
  @state() private projects?: ProjectLabel[] | "refused";
  @state() private doomed?: ProjectLabel;
  @query("dialog") private dialog!: HTMLDialogElement;
  private stopWatching?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopWatching = storeInUse.subscribe(() => this.load());
    this.load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
  }

  private async load(before?: Promise<void>): Promise<void> {
    try {
      await before;
      this.projects = await listProjects();
    } catch {
      this.projects = "refused";
    }
  }

  private async askToDelete(project: ProjectLabel): Promise<void> {
    this.doomed = project;
    await this.updateComplete;
    this.dialog.showModal();
  }

  private deleteDoomed(): void {
    if (this.doomed) this.load(projectStore().remove(this.doomed.id));
  }

  private line(project: ProjectLabel): TemplateResult {
    const text = strings();
    const changed = new Date(project.changed).toLocaleString(interfaceLanguage(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return html`<li>
      <a href="#/grade/${project.id}">
        <b class="user-text">${project.name}</b>
        <span class="hint">${text.progress(project.marked, project.answers)} · ${changed}</span>
      </a>
      <button class="quiet small" aria-label=${text.deleteNamed(project.name)} @click=${() => this.askToDelete(project)}>${text.delete}</button>
    </li>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const text = strings();
    if (!this.projects) return nothing;
    if (this.projects === "refused") return html`<p class="notice warning" role="alert">${text.noStorage}</p>`;
    if (this.projects.length === 0) return html`<p class="muted">${text.noProjects}</p>`;
    return html`<ul class="projects">${this.projects.map((project) => this.line(project))}</ul>
      <dialog aria-labelledby="delete-warning">
        <form method="dialog" class="stack">
          <p id="delete-warning">${text.deleteWarning(this.doomed?.name ?? "")}</p>
          <div class="row">
            <button class="push">${text.cancel}</button>
            <button class="danger" @click=${this.deleteDoomed}>${text.deleteForGood}</button>
          </div>
        </form>
      </dialog>`;
  }
}
