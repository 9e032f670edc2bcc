import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { DeskView, KeyPoint, PointView, RowView } from "../../../pkg/engine.js";
import { icon } from "../../ui/icons.ts";
import type { Session } from "../session.ts";
import { strings } from "../strings/marking.ts";
import { number } from "../strings/numbers.ts";
import { keyCap, POINT_KEYS } from "./keys.ts";

const COVERAGE_ICONS = { covered: "check", unsure: "unsure", "not-found": "close" } as const;

/** The wording and the scheme, with what the answer at the cursor says of each point. */
export function questionCard(
  session: Session,
  view: DeskView,
  row: RowView | undefined,
  setUp: () => void,
): TemplateResult {
  const [text, { setup, reading }] = [strings(), view];
  const points = reading.scheme?.points ?? [];
  const line = (point: KeyPoint, index: number): TemplateResult => {
    const group = point.group !== points[index - 1]?.group ? reading.scheme?.groups[point.group ?? -1] : undefined;
    const found = row?.points[index];
    const toggle = (): unknown => session.run({ type: "toggle-point", point: index });
    const key = POINT_KEYS[index]?.toUpperCase();
    const body = html`<span class="point-body">${wording(point)} ${evidence(found)}</span>`;
    return html`<li>
      ${group ? html`<p class="hint">${text.anyOf(group.count)}</p>` : nothing}
      ${
        reading.decides
          ? html`<label class="point"><input type="checkbox" .checked=${live(found?.ticked ?? false)} ?disabled=${!row} @change=${toggle} />
              ${body}<span class="point-worth">${point.marks > 0 ? "+" : ""}${number(point.marks)} ${key ? keyCap(key) : nothing}</span></label>`
          : html`<div class="point">${body}</div>`
      }
    </li>`;
  };
  // With a single reference, its key points are the reference.
  const references = setup.references.length > 1 || points.length === 0 ? setup.references : [];
  return html`<section class="card stack question-card" aria-labelledby="question-title">
    <div>
      <h2 id="question-title" class="eyebrow">${text.question}${setup.max != null ? ` · ${text.outOf(setup.max)}` : ""}</h2>
      <p class="user-text wording ${setup.wording ? "" : "muted"}" dir="auto">${setup.wording || text.noWording}</p>
    </div>
    ${points.length > 0 ? html`<div><h3 class="eyebrow">${text.keyPoints}</h3><ul class="points">${points.map(line)}</ul></div>` : nothing}
    ${
      references.length > 0
        ? html`<div><h3 class="eyebrow">${text.reference}</h3>
            <ul class="references">${references.map((reference) => html`<li class="user-text" dir="auto">${reference}</li>`)}</ul></div>`
        : nothing
    }
    ${setup.references.length + points.length === 0 ? html`<p class="hint">${text.noReference}</p><button class="small" @click=${setUp}>${text.addReference}</button>` : nothing}
  </section>`;
}

function wording({ wordings, tolerance, capIfMissing }: KeyPoint): TemplateResult {
  return html`<span class="user-text" dir="auto">${wordings.join(" / ")}${tolerance != null ? ` ± ${tolerance}` : ""}</span>
    ${capIfMissing != null ? html`<span class="hint">${strings().required(capIfMissing)}</span>` : nothing}`;
}

function evidence(found: PointView | undefined): TemplateResult | typeof nothing {
  if (!found?.coverage) return nothing;
  return html`<span class="coverage ${found.coverage}">${icon(COVERAGE_ICONS[found.coverage])}
    <b>${strings().coverage[found.coverage]}</b> ${found.words ? html`<q dir="auto">${found.words}</q>` : nothing}</span>`;
}
