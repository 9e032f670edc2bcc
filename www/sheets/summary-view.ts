import { html, nothing, type TemplateResult } from "lit";
import type { ClassSummary, QuestionSummary } from "../../pkg/engine.js";
import { strings } from "./strings.ts";

const MOST_QUESTIONS_SHOWN = 200;

export function figures(summary: ClassSummary): TemplateResult {
  const t = strings();
  const counts: [string, number][] = [
    [t.students, summary.students],
    [t.questions, summary.questions.length],
    [t.answers, summary.answers],
    [t.blanks, summary.blanks],
    [t.marks, summary.marks],
  ];
  return html`<dl class="figures">
    ${counts.map(([label, count]) => html`<div><dt class="hint">${label}</dt><dd>${count.toLocaleString("en")}</dd></div>`)}
  </dl>`;
}

export function cautions(summary: ClassSummary): TemplateResult {
  const t = strings();
  return html`
    ${summary.unfinished > 0 ? html`<p class="notice plain">${t.unfinished(summary.unfinished)}</p>` : nothing}
    ${summary.hasRoundedIds ? html`<p class="notice warning">${t.roundedIds}</p>` : nothing}
    ${summary.sharedIds > 0 ? html`<p class="notice plain">${t.sharedIds(summary.sharedIds)}</p>` : nothing}
  `;
}

function textOr(text: string, missing: string): TemplateResult {
  return text ? html`<span class="user-text clamped">${text}</span>` : html`<span class="muted">${missing}</span>`;
}

function questionRow(question: QuestionSummary): TemplateResult {
  const t = strings();
  return html`<tr>
    <th scope="row">${question.id}</th>
    <td>${textOr(question.wording, t.noWording)}</td>
    <td>${textOr(question.references.join("\n"), t.noReference)}</td>
    <td class="number">${question.max ?? html`<span class="muted">–</span>`}</td>
    ${[question.answers, question.blanks, question.marks].map((count) => html`<td class="number">${count}</td>`)}
  </tr>`;
}

export function questionTable({ questions }: ClassSummary): TemplateResult {
  const t = strings();
  const unseen = questions.length - MOST_QUESTIONS_SHOWN;
  return html`<div class="table-scroll questions" role="region" aria-label=${t.questions} tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col" colspan="2">${t.question}</th>
          <th scope="col">${t.reference}</th>
          ${[t.max, t.answers, t.blanks, t.marks].map((label) => html`<th scope="col" class="number">${label}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${questions.slice(0, MOST_QUESTIONS_SHOWN).map(questionRow)}
        ${unseen > 0 ? html`<tr><td colspan="7" class="muted">${t.moreQuestions(unseen)}</td></tr>` : nothing}
      </tbody>
    </table>
  </div>`;
}
