import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { PageElement } from "../ui/page-element.ts";
import { strings } from "./strings.ts";

const SHORTEST = 8;

type Purpose = "lock" | "unlock";
/** Resolves to whether the passphrase served. */
type Use = (passphrase: string) => Promise<boolean>;

/** Asks for a new passphrase, twice, or for one that was set before. */
@customElement("rp-passphrase-dialog")
export class PassphraseDialog extends PageElement {
  @state() private purpose: Purpose = "lock";
  @state() private problem?: "differ" | "wrong" | "refused";
  @state() private busy = false;
  @query("dialog") private dialog!: HTMLDialogElement;
  private use?: Use;

  async ask(purpose: Purpose, use: Use): Promise<void> {
    Object.assign(this, { purpose, use, problem: undefined });
    await this.updateComplete;
    this.dialog.showModal();
  }

  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [first = "", second = first] = new FormData(event.target as HTMLFormElement).getAll("passphrase") as string[];
    this.problem = first === second ? undefined : "differ";
    if (this.problem || this.busy) return;
    this.busy = true;
    try {
      if (await this.use?.(first)) this.dialog.close();
      else this.problem = "wrong";
    } catch {
      this.problem = "refused";
    }
    this.busy = false;
  }

  private field(label: string): TemplateResult {
    const isNew = this.purpose === "lock";
    return html`<label class="field">${label}
      <input type="password" name="passphrase" required minlength=${isNew ? SHORTEST : 1} autocomplete="off" />
    </label>`;
  }

  protected override render(): TemplateResult {
    const text = strings();
    const { title, about, confirm } = text[this.purpose];
    // Keys typed here are not marks.
    return html`<dialog aria-labelledby="passphrase-title" @keydown=${(event: Event) => event.stopPropagation()}
      @close=${() => this.querySelector("form")?.reset()}>
      <form class="stack" aria-busy=${this.busy} @submit=${this.submit}>
        <h2 id="passphrase-title">${title}</h2>
        <p>${about}</p>
        ${this.field(text.passphrase)} ${this.purpose === "lock" ? this.field(text.again) : nothing}
        ${this.problem ? html`<p class="notice error" role="alert">${text.problems[this.problem]}</p>` : nothing}
        <div class="row">
          <button type="button" class="push" @click=${() => this.dialog.close()}>${text.cancel}</button>
          <button class="primary">${confirm}</button>
        </div>
      </form>
    </dialog>`;
  }
}
