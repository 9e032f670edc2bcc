import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { explainEngineError } from "../engine/errors.ts";
import type { EngineError, Grader } from "../library/index.ts";
import { type InterfaceLanguage, setInterfaceLanguage } from "../ui/language.ts";
import type { WidgetError } from "./events.ts";
import { download, sharedGrader } from "./shared-grader.ts";
import { STRINGS } from "./strings.ts";
import { styles } from "./styles.ts";

/** What both elements do: wait for the engine, show its progress and failures, and tell the page. */
export class WidgetElement extends LitElement {
  static override styles = styles;

  @property() reference: string | null = null;
  /** The texts' language: a tag such as `en` or `zh`, or `auto`. */
  @property() language: string | null = null;
  @state() protected busy = false;
  @state() private failure: WidgetError | undefined;
  private latest?: symbol;

  constructor() {
    super();
    download.redraws(this);
  }

  /** The buttons and messages follow the nearest `lang` attribute. */
  protected get interfaceLanguage(): InterfaceLanguage {
    const tag = this.closest("[lang]")?.getAttribute("lang") || navigator.language;
    return tag.toLowerCase().startsWith("zh") ? "zh" : "en";
  }

  protected get text(): (typeof STRINGS)["en"] {
    return STRINGS[this.interfaceLanguage];
  }

  protected emit<Name extends keyof HTMLElementEventMap>(
    name: Name,
    detail: HTMLElementEventMap[Name] extends CustomEvent<infer Detail> ? Detail : never,
  ): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  /** Gives `undefined` if the work failed, or was overtaken by other work or by `abandon`. */
  protected async attempt<Result>(work: (grader: Grader) => Promise<Result>): Promise<Result | undefined> {
    const ticket = Symbol();
    this.latest = ticket;
    this.busy = true;
    this.failure = undefined;
    try {
      const result = await work(await sharedGrader());
      return this.latest === ticket ? result : undefined;
    } catch (error) {
      setInterfaceLanguage(this.interfaceLanguage);
      const { message, detail } = error as EngineError;
      if (this.latest === ticket) this.fail(explainEngineError(error) ?? this.text.failed(message), detail?.code);
      return undefined;
    } finally {
      if (this.latest === ticket) this.busy = false;
    }
  }

  protected abandon(): void {
    this.latest = undefined;
    this.busy = false;
    this.failure = undefined;
  }

  protected fail(message: string, code: string | undefined): void {
    this.failure = { message, code };
    this.emit("redpencil-error", this.failure);
  }

  protected status(): TemplateResult | typeof nothing {
    if (this.failure) return html`<p class="warning" role="alert">${this.failure.message}</p>`;
    if (!this.busy) return nothing;
    if (!download.value) return html`<label class="soft">${this.text.working}<progress></progress></label>`;
    const { loaded, total } = download.value;
    const words = this.text.downloading(Math.round(loaded / 1e6), Math.round(total / 1e6));
    return html`<label class="soft">${words}<progress value=${loaded / total}></progress></label>`;
  }
}
