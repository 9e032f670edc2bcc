import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { DeskView } from "../../pkg/engine.js";
import { icon } from "../ui/icons.ts";
import { PageElement } from "../ui/page-element.ts";
import "./marking/marking-tab.ts";
import "./results/export-tab.ts";
import "./results/students-tab.ts";
import "./results/summary-tab.ts";
import "./setup/setup-tab.ts";
import "./workspace.css";
import type { Tab } from "./desk-element.ts";
import { closeProject } from "./open-project.ts";
import type { Session } from "./session.ts";
import { messages } from "./strings/messages.ts";
import { number } from "./strings/numbers.ts";
import { strings } from "./strings/projects.ts";

const TABS: Tab[] = ["mark", "setup", "summary", "students", "export"];

/** An open project: its name, whether it is saved, its questions, and one tab. */
@customElement("rp-workspace")
export class Workspace extends PageElement {
  @property({ attribute: false }) session!: Session;
  @state() private tab: Tab = "mark";

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("session")) return;
    for (const source of [this.session.view, this.session.message, this.session.journal.state]) source.redraws(this);
    scrollTo(0, 0);
  }

  private openTab(tab: Tab): void {
    this.tab = tab;
    scrollTo(0, 0);
  }

  private chooseTab(tab: Tab): void {
    this.dismissMessage();
    this.openTab(tab);
  }

  private dismissMessage(): void {
    this.session.message.value = undefined;
  }

  private questions(view: DeskView): TemplateResult {
    const text = strings();
    return html`<nav class="questions" aria-label=${text.questions}>
      ${view.questions.map(
        (
          { id, wording, marked, answers },
          question,
        ) => html`<button title=${wording} aria-current=${question === view.question}
          @click=${() => this.session.run({ type: "open-question", question })}>
          <bdi>${text.question(id)}</bdi>
          <span class="hint">${marked === answers ? icon("check") : nothing} ${number(marked)}/${number(answers)}</span>
        </button>`,
      )}
    </nav>`;
  }

  private storageWarning(): TemplateResult | typeof nothing {
    const [text, state] = [strings(), this.session.journal.state.value];
    if (state === "saved" || state === "saving") return nothing;
    return html`<div class="notice error row storage-warning" role="alert">
      <p><b>${text.notSaved[state]}</b> ${text.keepThem}</p>
      <button class="primary push" @click=${() => this.session.saveFile()}>${text.saveFile}</button>
      ${state === "deleted" ? nothing : html`<button @click=${() => this.session.journal.add([])}>${text.retry}</button>`}
    </div>`;
  }

  /** The set-up tab stays in the page, so that a look at the answers does not lose a half-edited scheme. */
  private content(view: DeskView): TemplateResult {
    const session = this.session;
    const tabs = {
      mark: html`<rp-marking-tab .session=${session} .view=${view}></rp-marking-tab>`,
      setup: nothing,
      summary: html`<rp-summary-tab .session=${session} .view=${view}></rp-summary-tab>`,
      students: html`<rp-students-tab .session=${session} .view=${view}></rp-students-tab>`,
      export: html`<rp-export-tab .session=${session} .view=${view}></rp-export-tab>`,
    };
    return html`${keyed(this.tab, tabs[this.tab])}
      <rp-setup-tab .session=${session} .view=${view} ?hidden=${this.tab !== "setup"}></rp-setup-tab>`;
  }

  protected override render(): TemplateResult {
    const text = strings();
    const [view, message, saving] = [
      this.session.view.value,
      this.session.message.value,
      this.session.journal.state.value,
    ];
    return html`<div class="workspace" @open-tab=${(event: CustomEvent<Tab>) => this.openTab(event.detail)}>
      <div class="workspace-header">
        <button class="quiet icon-only" aria-label=${text.allProjects} title=${text.allProjects} @click=${closeProject}>${icon("back")}</button>
        <h1 dir="auto">${view.name}</h1>
        <span class="save-state hint" data-state=${saving}>${saving === "saved" ? icon("check") : nothing} ${text.saving[saving]}</span>
        <nav class="segmented push" aria-label=${text.sections}>
          ${TABS.map((tab) => html`<button aria-pressed=${tab === this.tab} @click=${() => this.chooseTab(tab)}>${text.tabs[tab]}</button>`)}
        </nav>
      </div>
      ${this.storageWarning()}
      ${this.tab === "students" || this.tab === "export" ? nothing : this.questions(view)}
      ${this.content(view)}
      <div class="message" role="status">${
        message
          ? html`<div class="notice ${message.tone}"><span>${message.text()}</span>
              <button class="quiet small icon-only" aria-label=${messages().dismiss} @click=${this.dismissMessage}>${icon("close")}</button></div>`
          : nothing
      }</div>
    </div>`;
  }
}
