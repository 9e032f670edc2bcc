import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import "../desk/home.ts";
import "../desk/workspace.ts";
import { explain } from "../desk/explain.ts";
import { openProject, openStoredProject } from "../desk/open-project.ts";
import { storeInUse } from "../desk/storage/store.ts";
import { strings } from "../desk/strings/projects.ts";
import { currentRoute } from "../site/routes.ts";
import { PageElement } from "../ui/page-element.ts";

/** The open project, or else the ways to open one. The address names the project, so a reload returns to it. */
@customElement("rp-grade-page")
export class GradePage extends PageElement {
  @state() private opening = false;
  @state() private problem?: () => string;
  /** A project that was asked for, and that another store may have. */
  private unopened?: string;

  constructor() {
    super();
    openProject.redraws(this);
    openProject.subscribe(() => {
      this.problem = this.unopened = undefined;
    });
    storeInUse.subscribe(() => this.open(this.unopened));
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  private followAddress(): void {
    this.requestUpdate();
    this.open(/^#\/grade\/(\w+)/.exec(location.hash)?.[1]);
  }

  private async open(id: string | undefined): Promise<void> {
    if (!id || id === openProject.value?.journal.id) return;
    this.opening = true;
    this.unopened = id;
    try {
      if (!(await openStoredProject(id))) this.problem = () => strings().missing;
    } catch (error) {
      this.problem = () => explain(error);
    }
    this.opening = false;
  }

  protected override updated(): void {
    const id = openProject.value?.journal.id;
    if (!this.opening && currentRoute() === "grade") history.replaceState(null, "", id ? `#/grade/${id}` : "#/grade");
  }

  protected override render(): TemplateResult {
    const session = openProject.value;
    if (session) return html`${keyed(session, html`<rp-workspace .session=${session}></rp-workspace>`)}`;
    if (this.opening) return html`<p class="page muted" role="status">${strings().opening}</p>`;
    return html`<rp-home .problem=${this.problem}></rp-home>`;
  }
}
