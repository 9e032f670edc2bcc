import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { EditedQuestion, FlagKind, Question } from "../../../pkg/engine.js";
import { icon } from "../../ui/icons.ts";
import { DeskElement, fieldText, isTicked } from "../desk-element.ts";
import { strings as markingStrings } from "../strings/marking.ts";
import { strings } from "../strings/setup.ts";
import "./reuse-picker.ts";
import "./setup.css";
import { numberField, textArea } from "./fields.ts";
import { schemeEditor } from "./scheme-editor.ts";

/** The form for the open question. Nothing changes until it is saved, since that may move marks. */
@customElement("rp-setup-tab")
export class SetupTab extends DeskElement {
  @property({ type: Boolean }) override hidden = false;
  /** Unsaved edits, by question. */
  @state() private edits = new Map<number, EditedQuestion>();

  private get shown(): EditedQuestion {
    return this.edits.get(this.view.question) ?? this.view;
  }

  private keep(question: number, edited: EditedQuestion | undefined): void {
    if (edited) this.edits.set(question, edited);
    else this.edits.delete(question);
    this.requestUpdate();
  }

  private async edit(change: Partial<Question>): Promise<void> {
    const [question, before] = [this.view.question, this.shown];
    const setup = { ...before.setup, ...change };
    const edited = { setup, reading: { ...before.reading, scheme: change.scheme ?? before.reading.scheme } };
    this.keep(question, edited);
    const earlierTotal = "scheme" in change ? before.reading.total : undefined;
    const read = await this.session.ask((desk) => desk.readEdit(setup, earlierTotal));
    if (read && this.edits.get(question) === edited) this.keep(question, read);
  }

  private async save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const question = this.view.question;
    // Asking waits for the reading of the last edit, which may still move the maximum.
    await this.session.ask(async () => {});
    if (!(await this.session.run({ type: "set-up", setup: this.shown.setup }))) return;
    this.keep(question, undefined);
    this.goTo("mark");
  }

  private references({ references }: Question): TemplateResult {
    const text = strings();
    const shown = references.length > 0 ? references : [""];
    const field = (reference: string, index: number): TemplateResult =>
      textArea(text.reference(index + 1), reference, (value) =>
        this.edit({ references: shown.with(index, value), scheme: null }),
      );
    return html`<fieldset class="stack references-field">
      <legend>${text.references}</legend>
      ${shown.map(field)}
      <p class="hint">${text.referenceHint}</p>
      <div><button type="button" class="small" @click=${() => this.edit({ references: [...shown, ""] })}>${icon("plus")} ${text.addReference}</button></div>
    </fieldset>`;
  }

  private checks({ disabledChecks }: Question): TemplateResult {
    const flags = Object.entries(markingStrings().flags) as [FlagKind, string][];
    const names = flags.filter(([kind]) => kind !== "too-long");
    const toggle = (kind: FlagKind, event: Event): unknown =>
      this.edit({
        disabledChecks: isTicked(event) ? disabledChecks.filter((other) => other !== kind) : [...disabledChecks, kind],
      });
    return html`<fieldset class="checks"><legend>${strings().checks}</legend>
      ${names.map(([kind, name]) => html`<label class="choice"><input type="checkbox" .checked=${!disabledChecks.includes(kind)} @change=${(event: Event) => toggle(kind, event)} />${name}</label>`)}
    </fieldset>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.hidden) return nothing;
    const [text, { setup, reading }, question] = [strings(), this.shown, this.view.question];
    const isEdited = this.edits.has(question);
    return html`<form class="setup" @submit=${this.save}>
        <section class="card stack">
          <h2>${text.question}</h2>
          <label class="field">${text.wording}
            <textarea dir="auto" rows="2" .value=${setup.wording} @input=${(event: Event) => this.edit({ wording: fieldText(event) })}></textarea></label>
          <div class="row">
            ${numberField(text.max, setup.max, (max) => this.edit({ max }))}
            ${numberField(text.step, setup.step, (step) => this.edit({ step }), text.automatic)}
          </div>
          ${this.references(setup)}
          <label class="field"><span>${text.wrongAnswers} <span class="hint">${text.onePerLine}</span></span>
            <textarea dir="auto" rows="2" .value=${setup.wrongAnswers.join("\n")} @input=${(event: Event) => this.edit({ wrongAnswers: fieldText(event).split("\n") })}></textarea></label>
          ${this.checks(setup)}
        </section>
        ${schemeEditor(reading, setup.scheme != null, (scheme) => this.edit({ scheme }))}
        <div class="action-bar dock">
          <button class="primary">${text.save}</button>
          <button type="button" ?disabled=${!isEdited} @click=${() => this.keep(question, undefined)}>${text.discard}</button>
          <span class="hint">${isEdited ? text.unsaved : ""}</span>
        </div>
      </form>
      <rp-reuse-picker .session=${this.session} .view=${this.view} @reused=${() => this.keep(question, undefined)}></rp-reuse-picker>`;
  }
}
