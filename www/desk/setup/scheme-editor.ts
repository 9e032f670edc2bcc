import { html, nothing, type TemplateResult } from "lit";
import type { Draft, KeyPoint, Scheme } from "../../../pkg/engine.js";
import { icon } from "../../ui/icons.ts";
import { fieldText, isTicked } from "../desk-element.ts";
import { strings } from "../strings/setup.ts";
import { numberField, textArea } from "./fields.ts";

const NEW_POINT: KeyPoint = { wordings: [""], marks: 1, group: null, capIfMissing: null, tolerance: null };

/** How the reference was read, for the teacher to correct. `changed(null)` asks for it to be read again. */
export function schemeEditor(
  reading: Draft,
  isCorrected: boolean,
  changed: (scheme: Scheme | null) => void,
): TemplateResult {
  const text = strings();
  const scheme = reading.scheme ?? { points: [], groups: [] };
  const verdict = reading.decides
    ? text.decides(reading.total)
    : reading.total > 0
      ? text.belowMax(reading.total)
      : text.unmarked;
  const groupCount = ({ count }: { count: number }, index: number): unknown =>
    scheme.points.some((point) => point.group === index)
      ? numberField(text.choiceCount(text.choiceName(index)), count, (value) =>
          changed({ ...scheme, groups: scheme.groups.with(index, { count: Math.max(1, Math.round(value ?? 1)) }) }),
        )
      : nothing;
  return html`<section class="card stack scheme-editor">
    <div>
      <h2>${text.scheme}</h2>
      <p class="muted" role="status">${scheme.points.length > 0 ? verdict : text.noScheme}</p>
    </div>
    ${scheme.points.map((point, index) => pointEditor(scheme, point, index, changed))}
    ${scheme.groups.map(groupCount)}
    ${scheme.points.length > 0 ? html`<p class="hint">${text.alternatives} ${isCorrected ? text.corrected : ""}</p>` : nothing}
    <div class="row">
      <button type="button" class="small" @click=${() => changed({ ...scheme, points: [...scheme.points, NEW_POINT] })}>${icon("plus")} ${text.addPoint}</button>
      ${isCorrected ? html`<button type="button" class="small quiet" @click=${() => changed(null)}>${text.reread}</button>` : nothing}
    </div>
  </section>`;
}

function pointEditor(
  scheme: Scheme,
  point: KeyPoint,
  index: number,
  changed: (scheme: Scheme) => void,
): TemplateResult {
  const text = strings();
  const name = text.point(index + 1);
  const edit = (change: Partial<KeyPoint>, groups = scheme.groups): void =>
    changed({ groups, points: scheme.points.with(index, { ...point, ...change }) });
  // Minus zero keeps a point a deduction while its marks are being retyped.
  const isDeduction = point.marks < 0 || Object.is(point.marks, -0);
  const chooseGroup = (event: Event): void => {
    const group = fieldText(event) === "" ? null : Number(fieldText(event));
    edit({ group }, group === scheme.groups.length ? [...scheme.groups, { count: 1 }] : scheme.groups);
  };
  const option = (group: number | null, label: string): TemplateResult =>
    html`<option value=${group ?? ""} .selected=${group === (point.group ?? null)}>${label}</option>`;
  const remove = (): void => changed({ ...scheme, points: scheme.points.toSpliced(index, 1) });
  const isValue = point.tolerance != null || point.wordings.some((wording) => /\p{Nd}/u.test(wording));
  return html`<fieldset class="point-editor" aria-label=${name}>
    ${textArea(name, point.wordings.join("\n"), (value) => edit({ wordings: value.split("\n") }))}
    <button type="button" class="quiet small icon-only" aria-label=${text.remove(name)} @click=${remove}>${icon("close")}</button>
    <div class="row">
      ${numberField(text.marks, Math.abs(point.marks), (marks) => edit({ marks: (isDeduction ? -1 : 1) * (marks ?? 0) }))}
      <label class="field">${text.choice}<select @change=${chooseGroup}>
        ${option(null, text.noChoice)} ${scheme.groups.map((_, group) => option(group, text.choiceName(group)))}
        ${option(scheme.groups.length, text.newChoice)}
      </select></label>
      ${isValue ? numberField(text.tolerance, point.tolerance, (tolerance) => edit({ tolerance })) : nothing}
      <label class="choice"><input type="checkbox" .checked=${isDeduction}
        @change=${() => edit({ marks: -point.marks, capIfMissing: null })} />${text.deduction}</label>
      <label class="choice"><input type="checkbox" .checked=${point.capIfMissing != null} ?disabled=${isDeduction}
        @change=${(event: Event) => edit({ capIfMissing: isTicked(event) ? 0 : null })} />${text.required}</label>
      ${point.capIfMissing != null ? numberField(text.cap, point.capIfMissing, (cap) => edit({ capIfMissing: cap ?? 0 })) : nothing}
    </div>
  </fieldset>`;
}
