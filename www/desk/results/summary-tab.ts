import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import type { QuestionSummary } from "../../../pkg/engine.js";
import type { DeskApi } from "../session.ts";
import { strings as markingStrings } from "../strings/marking.ts";
import { number } from "../strings/numbers.ts";
import { strings as projectStrings } from "../strings/projects.ts";
import { strings } from "../strings/results.ts";
import { ResultElement } from "./result-element.ts";

/** How the class did on the open question. */
@customElement("rp-summary-tab")
export class SummaryTab extends ResultElement<QuestionSummary> {
  protected ask(desk: DeskApi): Promise<QuestionSummary> {
    return desk.summary();
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.result) return nothing;
    const [text, { setup, max, questions, question }] = [strings(), this.view];
    const { marked, mean, spread, howGiven, points, pointsEstimated, wrongAnswers } = this.result;
    const facts = [
      projectStrings().progress(marked, questions[question]?.answers ?? 0),
      ...(mean == null ? [] : [text.mean(mean.toFixed(2), max)]),
    ];
    const most = Math.max(...spread.map(([, count]) => count));
    return html`<div class="stack">
      <div class="card">
        <h2 class="user-text" dir="auto">${setup.wording || markingStrings().question}</h2>
        <p class="muted">${facts.join(" · ")}</p>
      </div>
      <div class="columns">
        ${panel(
          text.spread,
          spread.map(([mark, count]) => bar(text.marks(mark), number(count), count / most)),
          howGiven.map(([given, count]) => `${markingStrings().given[given]} ${number(count)}`).join(" · "),
        )}
        ${panel(
          text.missed,
          points.map(({ wording, missed, of }) => bar(wording, text.missedBy(missed, of), missed / of)),
          pointsEstimated ? text.estimated : "",
        )}
        ${panel(
          text.wrong,
          wrongAnswers.map(([answer, count]) => bar(answer, number(count), count / marked)),
          "",
        )}
      </div>
    </div>`;
  }
}

function panel(title: string, bars: TemplateResult[], note: string): TemplateResult {
  return html`<section class="card stack">
    <h3>${title}</h3>
    ${bars.length > 0 ? html`<ul class="shares">${bars}</ul><p class="hint">${note}</p>` : html`<p class="muted">${strings().none}</p>`}
  </section>`;
}

function bar(label: string, figure: string, share: number): TemplateResult {
  return html`<li .style=${`--share: ${share}`}><span class="user-text" dir="auto">${label}</span> <b>${figure}</b></li>`;
}
