import { html, nothing, type TemplateResult } from "lit";
import type { AttemptRule, ClassPreview, ColumnPreview, ColumnRole, ImportOptions } from "../../pkg/engine.js";
import { strings } from "./strings.ts";

/** How a file is being read, and the way to correct it. */
export interface Reading {
  preview: ClassPreview;
  options: ImportOptions;
  change(options: ImportOptions): void;
}

const ROLE_GROUPS: [keyof ReturnType<typeof strings>["roleGroups"], ColumnRole[]][] = [
  ["student", ["name", "first-name", "last-name", "student-number", "email", "username", "canvas-id", "id", "section"]],
  ["question", ["question-id", "question", "reference", "wrong-answers", "max", "step", "corrected-scheme"]],
  ["marking", ["mark", "comment", "key-points", "given"]],
  ["attempt", ["status", "submitted", "attempt"]],
];

const entered = (event: Event): string => (event.target as HTMLInputElement | HTMLSelectElement).value;

function option(value: string, label: string, chosen: string): TemplateResult {
  return html`<option value=${value} .selected=${value === chosen}>${label}</option>`;
}

export function sheetChoice({ preview, options, change }: Reading): TemplateResult | typeof nothing {
  if (preview.sheets.length < 2) return nothing;
  const t = strings();
  const isUndecided = preview.problem?.detail.code === "rival-sheets";
  const choose = (event: Event): void => change({ sheet: entered(event), headerRow: undefined, roles: [] });
  return html`<label class="choice">
    ${t.sheet}
    <select @change=${choose}>
      <option disabled hidden .selected=${isUndecided}>${t.chooseSheet}</option>
      ${preview.sheets.map((name) => option(name, name, isUndecided ? "" : (options.sheet ?? preview.sheet)))}
    </select>
  </label>`;
}

export function questionsSheetChoice({ preview, options, change }: Reading): TemplateResult | typeof nothing {
  if (!preview.questionsSheet) return nothing;
  const toggle = (): void => change({ skipQuestionsSheet: !options.skipQuestionsSheet });
  return html`<label class="choice">
    <input type="checkbox" .checked=${!options.skipQuestionsSheet} @change=${toggle} />
    ${strings().useQuestionsSheet(preview.questionsSheet)}
  </label>`;
}

export function attemptChoice({ preview, options, change }: Reading): TemplateResult | typeof nothing {
  const t = strings();
  const repeats = preview.summary?.repeatAttempts ?? 0;
  if (repeats === 0 && preview.problem?.detail.code !== "unclear-attempt-order") return nothing;
  return html`<label class="notice plain row">
    ${repeats > 0 ? t.repeats(repeats) : t.unclearAttempts}
    <select @change=${(event: Event) => change({ attempt: entered(event) as AttemptRule })}>
      ${Object.entries(t.attempts).map(([rule, label]) => option(rule, label, options.attempt ?? "latest"))}
    </select>
  </label>`;
}

function columnRow({ preview, options, change }: Reading, column: ColumnPreview, index: number): TemplateResult {
  const t = strings();
  const nameOf = (at: number): string => preview.columns[at]?.header || t.columnNumber(at + 1);
  const position = `#${index + 1}`;
  const choose = (event: Event): void => {
    const others = options.roles?.filter((choice) => choice.column !== position) ?? [];
    change({ roles: [...others, { column: position, role: entered(event) as ColumnRole }] });
  };
  const roleOptions = (roles: ColumnRole[]) => roles.map((role) => option(role, t.roles[role], column.role));
  const hasSeveralQuestions = preview.columns.filter(({ role }) => role === "answer").length > 1;
  const owner = hasSeveralQuestions ? column.owner : undefined;
  return html`<tr class="role-${column.role}">
    <th scope="row" class="user-text">${nameOf(index)}</th>
    <td class="user-text muted">${column.example}</td>
    <td>
      <select aria-label=${t.roleOf(nameOf(index))} @change=${choose}>
        ${roleOptions(["answer", "ignore"])}
        ${ROLE_GROUPS.map(([group, roles]) => html`<optgroup label=${t.roleGroups[group]}>${roleOptions(roles)}</optgroup>`)}
      </select>
      ${typeof owner === "number" ? html`<span class="hint owner">${t.belongsTo(nameOf(owner))}</span>` : nothing}
    </td>
  </tr>`;
}

export function columnRoles(reading: Reading): TemplateResult {
  const t = strings();
  const setHeaderRow = (event: Event): void => {
    const row = Number.parseInt(entered(event), 10);
    reading.change({ headerRow: row >= 0 && row <= 1_000_000 ? row : undefined, roles: [] });
  };
  return html`<div class="stack">
    <label class="choice">
      ${t.headerRow}
      <input type="number" min="0" .value=${String(reading.preview.headerRow)} @change=${setHeaderRow} />
      <span class="hint">${t.headerRowHint}</span>
    </label>
    <div class="table-scroll roles">
      <table>
        <thead>
          <tr>${[t.column, t.example, t.role].map((label) => html`<th scope="col">${label}</th>`)}</tr>
        </thead>
        <tbody>${reading.preview.columns.map((column, index) => columnRow(reading, column, index))}</tbody>
      </table>
    </div>
  </div>`;
}
