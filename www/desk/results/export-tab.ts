import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Class, Command, Lookalikes } from "../../../pkg/engine.js";
import { engine } from "../../engine/site-engine.ts";
import "../../sheets/class-export.ts";
import "../../sheets/class-import.ts";
import { icon } from "../../ui/icons.ts";
import { fieldText } from "../desk-element.ts";
import { projectFileButton } from "../file-button.ts";
import { openProjectFile } from "../open-project.ts";
import type { DeskApi } from "../session.ts";
import { tally } from "../storage/labels.ts";
import { strings as markingStrings } from "../strings/marking.ts";
import { number } from "../strings/numbers.ts";
import { strings as projectStrings } from "../strings/projects.ts";
import { strings } from "../strings/results.ts";
import { ResultElement } from "./result-element.ts";

/** What to look at before the marks leave, the downloads, and the project as a whole. */
@customElement("rp-export-tab")
export class ExportTab extends ResultElement<Lookalikes[]> {
  protected ask(desk: DeskApi): Promise<Lookalikes[]> {
    return desk.lookalikes();
  }

  private async getClass(): Promise<Class> {
    await this.session.settled();
    return engine().desk.toClass();
  }

  private async addLate(event: CustomEvent<Class>): Promise<void> {
    if (await this.session.run({ type: "add-late", class: event.detail })) this.goTo("mark");
  }

  private rename(event: Event): void {
    const name = fieldText(event).trim();
    if (name) this.session.run({ type: "rename", name });
  }

  private questionName(question: number): string {
    return projectStrings().question(this.view.questions[question]?.id ?? "");
  }

  private warning(sentence: string, label: string, command: Command): TemplateResult {
    return html`<div class="banner"><p class="to-do">${icon("flag")} ${sentence}</p><button class="small" @click=${() => this.goTo("mark", command)}>${label}</button></div>`;
  }

  private lookalikes({ question, entries }: Lookalikes): TemplateResult {
    const text = strings();
    const show: Command = { type: "show", question, answers: entries.flatMap((entry) => entry.answers) };
    return html`<li>
      <bdi class="hint">${this.questionName(question)}</bdi>
      <div class="lookalikes">${entries.map(
        (entry) => html`<b>${text.marks(entry.mark)}</b><span><q dir="auto">${entry.text}</q>
          ${entry.answers.length > 1 ? html`<span class="hint">× ${number(entry.answers.length)}</span>` : nothing}</span>`,
      )}</div>
      <button class="small" @click=${() => this.goTo("mark", show)}>${text.compare}</button>
    </li>`;
  }

  private review(): TemplateResult {
    const [text, { questions }] = [strings(), this.view];
    const { answers, marked } = tally(this.view);
    const unfinished = questions.findIndex((question) => question.marked < question.answers);
    const fine = (sentence: string): TemplateResult => html`<p class="fine">${icon("check")} ${sentence}</p>`;
    const lateFlags = questions.map(({ lateFlags: answers, awaitsCheck }, question) => {
      if (awaitsCheck)
        return html`<p class="to-do">${icon("flag")} ${text.awaitsCheck(this.questionName(question))}</p>`;
      const sentence = `${this.questionName(question)} · ${markingStrings().lateFlags(answers.length)}`;
      return answers.length > 0
        ? this.warning(sentence, markingStrings().look, { type: "show", question, answers })
        : nothing;
    });
    return html`<section class="card stack">
      <h2>${text.before}</h2>
      ${unfinished < 0 ? fine(text.allMarked) : this.warning(text.leftToMark(answers - marked), text.markThem, { type: "open-question", question: unfinished })}
      ${lateFlags}
      ${this.result?.length === 0 ? fine(text.consistent) : nothing}
      ${this.result?.length ? html`<h3>${text.lookalikes}</h3><ul class="lines lookalike-sets">${this.result.map((set) => this.lookalikes(set))}</ul>` : nothing}
    </section>`;
  }

  protected override render(): TemplateResult {
    const [text, { session, view }] = [strings(), this];
    const open = (file: File): unknown => openProjectFile(file).catch((error) => session.report(error));
    return html`<div class="stack">
      ${this.review()}
      <rp-class-export .projectName=${view.name} .getClass=${guard([view], () => () => this.getClass())}></rp-class-export>
      <section class="card stack">
        <div><h2>${text.project}</h2><p class="muted">${text.fileHint}</p></div>
        <div class="row project-tools">
          <label class="field">${text.name}<input dir="auto" .value=${view.name} @change=${this.rename} /></label>
          <button @click=${() => session.saveFile()}>${projectStrings().saveFile}</button>
          ${projectFileButton(projectStrings().openFile, open)}
        </div>
      </section>
      <details class="late">
        <summary><b>${text.late}</b> <span class="muted">${text.lateHint(this.questionName(view.question))}</span></summary>
        <rp-class-import late @class-read=${this.addLate}></rp-class-import>
      </details>
    </div>`;
  }
}
