import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { DeskView, RowView } from "../../../pkg/engine.js";
import { icon } from "../../ui/icons.ts";
import type { Session } from "../session.ts";
import { strings } from "../strings/marking.ts";
import { number } from "../strings/numbers.ts";
import "./answer-row.css";

interface Context {
  session: Session;
  view: DeskView;
  isCurrent: boolean;
  openGroup: () => void;
  unfolded: unknown;
}

/** One answer, or one group: its text with the evidence marked out, and its suggestion or mark. */
export function answerRow(row: RowView, context: Context): TemplateResult {
  const { session, isCurrent, unfolded } = context;
  const select = (event: Event): void => {
    if (!isCurrent && !(event.target as Element).closest(".marks button"))
      session.run({ type: "select", answer: row.answer });
  };
  const id = `answer-${row.answer}`;
  return html`<li class="answer ${row.mark ? "is-marked" : ""}" aria-current=${isCurrent} tabindex=${isCurrent ? 0 : -1}
    aria-labelledby="${id} ${id}-status" @click=${select}>
    <div class="answer-body" id=${id}>${writing(row)} ${notes(row, context)}</div>
    <div class="answer-status" id="${id}-status">${status(row)}</div>
    <div class="marks">${marks(row, context)}</div>
    ${unfolded}
  </li>`;
}

function writing({ kind, text, highlights }: RowView): TemplateResult {
  if (kind === "blank") return html`<p class="muted"><i>${strings().blank}</i></p>`;
  const pieces = highlights.map(({ span, evidence }, index) => [
    text.slice(highlights[index - 1]?.span.end ?? 0, span.start),
    html`<mark class=${evidence}>${text.slice(span.start, span.end)}</mark>`,
  ]);
  return html`<p class="user-text answer-text" dir="auto">${pieces}${text.slice(highlights.at(-1)?.span.end ?? 0)}</p>`;
}

function notes(row: RowView, { isCurrent, openGroup }: Context): TemplateResult {
  const text = strings();
  const group = html`<button class="badge" tabindex=${isCurrent ? 0 : -1} @click=${openGroup}>${icon("group")} ${text.same(row.count)}</button>`;
  const notes = [
    row.count > 1 && group,
    row.count === 1 && row.student && html`<bdi class="student">${row.student}</bdi>`,
    row.kind === "non-answer" && html`<span class="badge plain">${text.nonAnswer}</span>`,
    row.unfinished && html`<span class="badge warning">${text.unfinished}</span>`,
    ...row.flags.map(({ kind }) => html`<span class="badge warning">${icon("flag")} ${text.flags[kind]}</span>`),
    row.otherWordings.length > 0 &&
      html`<span>${text.also} ${row.otherWordings.map((other) => html`<q dir="auto">${other}</q> `)}</span>`,
    row.comment && html`<span>${icon("comment")} <bdi class="comment">${row.comment}</bdi></span>`,
  ].filter(Boolean);
  return html`${notes.length > 0 ? html`<div class="answer-notes hint">${notes}</div>` : nothing}`;
}

function status({ mark, offered, was, now, confident, kind }: RowView): unknown {
  const text = strings();
  if (mark)
    return html`<span class="visually-hidden">${text.marked(mark.value)}, </span><span class="hint">${text.given[mark.given]}</span>`;
  if (offered == null) return nothing;
  const change = now != null ? text.now(now) : was != null ? text.was(was) : undefined;
  const trust = confident
    ? html`<span class="badge good">${text.confident}</span>`
    : html`<span class="hint">${text.review}</span>`;
  return html`<span class="visually-hidden">${text.suggested(offered)}, </span>
    ${change ? keyed(offered, html`<span class="badge changed">${change}</span>`) : kind === "written" ? trust : nothing}`;
}

/** A button for each mark on a short scale, and for the mark or suggestion alone on a long one. */
function marks(row: RowView, { session, view, isCurrent }: Context): TemplateResult[] {
  const shown = row.mark?.value ?? row.offered;
  const isOnScale = shown == null || view.choices.includes(shown);
  const values = isOnScale ? view.choices : [...view.choices, shown].sort((a, b) => a - b);
  return values.map((value) => {
    const isSuggested = !row.mark && value === shown;
    const give = (): void => {
      if (value !== shown) {
        session.run({ type: "give", mark: value, answer: row.answer });
        return;
      }
      session.run({ type: "select", answer: row.answer });
      session.accept();
    };
    return html`<button class=${isSuggested ? "suggested" : ""} aria-label=${strings().give(value)} aria-pressed=${value === row.mark?.value}
      tabindex=${isCurrent ? 0 : -1} @click=${give}>${number(value)}</button>`;
  });
}
