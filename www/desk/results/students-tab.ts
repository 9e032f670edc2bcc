import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { ReportedAnswer, StudentLine, StudentReport } from "../../../pkg/engine.js";
import { icon } from "../../ui/icons.ts";
import { fieldText } from "../desk-element.ts";
import type { DeskApi } from "../session.ts";
import { strings as markingStrings } from "../strings/marking.ts";
import { number } from "../strings/numbers.ts";
import { strings as projectStrings } from "../strings/projects.ts";
import { strings } from "../strings/results.ts";
import { ResultElement } from "./result-element.ts";

const STUDENTS_LISTED = 100;

/** A page for each student, to read or to print and hand back. */
@customElement("rp-students-tab")
export class StudentsTab extends ResultElement<StudentReport[]> {
  @state() private search = "";
  @state() private chosen = 0;
  @state() private printsAll = false;

  protected ask(desk: DeskApi): Promise<StudentReport[]> {
    return desk.reports();
  }

  private async print(all: boolean): Promise<void> {
    this.printsAll = all;
    await this.updateComplete;
    addEventListener("afterprint", () => this.choose(this.chosen), { once: true });
    print();
  }

  private choose(index: number): void {
    this.chosen = index;
    this.printsAll = false;
  }

  private find(event: Event): void {
    this.search = fieldText(event).trim().toLowerCase();
  }

  private list(reports: StudentReport[]): TemplateResult {
    const text = strings();
    const found = [...reports.entries()].filter(([, { line }]) =>
      `${line.student.name} ${line.student.id}`.toLowerCase().includes(this.search),
    );
    const entry = ([index, { line }]: [number, StudentReport]): TemplateResult => html`<li>
      <button class="quiet" aria-current=${index === this.chosen} @click=${() => this.choose(index)}>
        <bdi>${line.student.name || line.student.id}</bdi><span class="hint">${total(line)}</span>
      </button></li>`;
    return html`<section class="card stack roster" aria-label=${text.students}>
      <input type="search" aria-label=${text.find} placeholder=${text.find} @input=${this.find} />
      <ul>${found.slice(0, STUDENTS_LISTED).map(entry)}</ul>
      ${found.length > STUDENTS_LISTED ? html`<p class="hint">${text.more(found.length - STUDENTS_LISTED)}</p>` : nothing}
      <div class="row">
        <button class="small" @click=${() => this.print(false)}>${text.printOne}</button>
        <button class="small" @click=${() => this.print(true)}>${text.printAll}</button>
      </div>
    </section>`;
  }

  private answer({
    question,
    answer,
    id,
    wording,
    text: written,
    mark,
    max,
    points,
    comment,
  }: ReportedAnswer): TemplateResult {
    const text = strings();
    const change = (): unknown => this.goTo("mark", { type: "show", question, answers: [answer] });
    const point = ({ wording, marks, ticked }: ReportedAnswer["points"][number]): TemplateResult =>
      html`<li>${icon(ticked && marks >= 0 ? "check" : "close")} ${marks < 0 ? text.deducted : ticked ? text.made : text.notMade} <bdi>${wording}</bdi></li>`;
    return html`<div class="reported">
      <h3><bdi>${projectStrings().question(id)}</bdi> <span class="user-text" dir="auto">${wording}</span></h3>
      <div class="reported-mark">
        ${mark == null ? html`<span class="muted">${text.notMarked}</span>` : html`<b>${outOf(mark, max)}</b>`}
        <button class="small quiet" @click=${change}>${text.change}</button>
      </div>
      <blockquote class="user-text" dir="auto">${written.trim() || html`<i class="muted">${markingStrings().blank}</i>`}</blockquote>
      ${points.length > 0 ? html`<ul class="hint">${points.map(point)}</ul>` : nothing}
      ${comment ? html`<p class="user-text reported-comment" dir="auto">${comment}</p>` : nothing}
    </div>`;
  }

  private report({ line, answers }: StudentReport): TemplateResult {
    const { name, id } = line.student;
    return html`<article class="card report">
      <div class="report-header">
        <div><h2><bdi>${name || id}</bdi></h2><p class="hint"><bdi>${this.view.name}</bdi>${name && name !== id ? html` · <bdi>${id}</bdi>` : nothing}</p></div>
        <b>${total(line)}</b>
      </div>
      ${answers.map((answer) => this.answer(answer))}
    </article>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.result) return nothing;
    const shown = this.printsAll ? this.result : this.result.slice(this.chosen, this.chosen + 1);
    return html`<div class="students">${this.list(this.result)}<div>${shown.map((report) => this.report(report))}</div></div>`;
  }
}

function outOf(mark: number, max: number | undefined): string {
  return max == null ? number(mark) : `${number(mark)} / ${number(max)}`;
}

function total({ total, max, unmarked }: StudentLine): string {
  if (total != null) return outOf(total, max);
  return unmarked > 0 ? strings().unmarked(unmarked) : "";
}
