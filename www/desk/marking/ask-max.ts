import { html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { DeskElement } from "../desk-element.ts";
import { strings } from "../strings/marking.ts";

/** Asks for a maximum that the class file did not state. */
@customElement("rp-ask-max")
export class AskMax extends DeskElement {
  @query("[name=max]") private field!: HTMLInputElement;

  protected override firstUpdated(): void {
    this.field.focus();
    this.field.select();
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const everywhere = new FormData(event.target as HTMLFormElement).has("everywhere");
    this.session.run({ type: "state-max", text: this.field.value, everywhere });
    this.field.blur();
  }

  protected override render(): TemplateResult {
    const text = strings();
    const others = this.view.questions.filter((question) => question.needsMax).length - 1;
    return html`<form class="card stack centred" @submit=${this.submit}>
      <h3>${text.askMax}</h3>
      <div class="row">
        <input name="max" size="4" inputmode="decimal" autocomplete="off" required aria-label=${text.maximum} value=${this.view.max} />
        <button class="primary">${text.start}</button>
      </div>
      ${others > 0 ? html`<label class="choice"><input type="checkbox" name="everywhere" />${text.sameForAll(others)}</label>` : nothing}
    </form>`;
  }
}
