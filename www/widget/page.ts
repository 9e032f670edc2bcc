import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { menu } from "../methods/controls.ts";
import { interfaceLanguage } from "../ui/language.ts";
import { PageElement } from "../ui/page-element.ts";
import "./page.css";
import { strings } from "./page-strings.ts";
import { frameSnippet, type Kind, parametersOf, type Settings, scriptSnippet } from "./snippet.ts";

const CONTROLS = {
  question: { fields: ["question", "reference", "hints"], switches: ["show-mark", "show-answer"] },
  matrix: { fields: ["first", "answer"], switches: ["attention", "auto"] },
} as const;
const SNIPPETS = { script: scriptSnippet, frame: frameSnippet };

type Controls = (typeof CONTROLS)[Kind];

/** A form that writes the widget's snippet, beside the real iframe form as a preview. */
@customElement("rp-widget-page")
export class WidgetPage extends PageElement {
  @state() private kind: Kind = "question";
  @state() private form: keyof typeof SNIPPETS = "script";
  /** What the author has changed; the rest is the example. */
  @state() private edits: Settings = {};
  @state() private copied?: string;
  @state() private previewHeight = 200;
  @query("iframe") private preview!: HTMLIFrameElement;
  @query(".snippet") private code!: HTMLTextAreaElement;

  constructor() {
    super();
    addEventListener("message", ({ source, data }) => {
      if (source !== this.preview?.contentWindow) return;
      if (data.type === "redpencil-ready") this.requestUpdate();
      if (data.type === "redpencil-resize") this.previewHeight = data.detail.height;
    });
  }

  private get values(): Settings {
    return { ...strings().example, ...this.edits };
  }

  private get settings(): Settings {
    const { fields, switches } = CONTROLS[this.kind];
    const attribute = (name: string): string => (name === "first" ? "reference" : name);
    const chosen = [...fields, ...switches, "language"].map((name) => [attribute(name), this.values[name] ?? false]);
    const settings: Settings = { ...Object.fromEntries(chosen), lang: interfaceLanguage() };
    if (settings.hints) settings.hints = `${settings.hints}`.trimEnd().replaceAll("\n", " ||| ");
    return settings;
  }

  protected override updated(): void {
    const parameters = parametersOf(this.kind, this.settings);
    this.preview.contentWindow?.postMessage({ type: "redpencil-set", parameters }, location.origin);
  }

  private edit(name: string, value: string | boolean): void {
    this.edits = { ...this.edits, [name]: value };
  }

  private async copy(): Promise<void> {
    // Plain HTTP has no clipboard, and there the selection is left for the author to copy.
    this.code.select();
    await navigator.clipboard?.writeText(this.code.value).then(() => {
      this.copied = this.code.value;
    });
  }

  private field(name: Controls["fields"][number]): TemplateResult {
    const { fields, notes } = strings();
    return html`<label class="field">${fields[name]}
      <textarea rows=${name === "question" ? 2 : 3} dir="auto" .value=${`${this.values[name]}`}
        @input=${(event: Event) => this.edit(name, (event.target as HTMLTextAreaElement).value)}></textarea>
      ${notes[name] ? html`<span class="hint">${notes[name]}</span>` : nothing}
    </label>`;
  }

  private switch(name: Controls["switches"][number]): TemplateResult {
    return html`<label class="choice">
      <input type="checkbox" .checked=${Boolean(this.values[name])}
        @change=${(event: Event) => this.edit(name, (event.target as HTMLInputElement).checked)} />
      ${strings().switches[name]}
    </label>`;
  }

  private tabs(property: "kind" | "form", labels: Record<string, string>): TemplateResult {
    const tab = ([value, label]: [string, string]): TemplateResult =>
      html`<button aria-pressed=${this[property] === value} @click=${() => Object.assign(this, { [property]: value })}>${label}</button>`;
    return html`<div class="segmented">${Object.entries(labels).map(tab)}</div>`;
  }

  protected override render(): TemplateResult {
    const text = strings();
    const { fields, switches } = CONTROLS[this.kind];
    const snippet = SNIPPETS[this.form](document.baseURI, this.kind, this.settings);
    const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    return html`<div class="page stack">
      <h1>${text.title}</h1>
      <p class="lead">${text.lead}</p>
      <p class="notice warning">${text.notSecret}</p>
      <div class="columns">
        <section class="card stack">
          <div class="row"><h2>${text.settings}</h2><div class="push">${this.tabs("kind", text.kinds)}</div></div>
          ${fields.map((name) => this.field(name))}
          ${menu(text.language, Object.entries(text.languages), `${this.values.language ?? ""}`, (tag) => this.edit("language", tag))}
          <div class="switches">${switches.map((name) => this.switch(name))}</div>
        </section>
        <section class="card stack">
          <h2>${text.preview}</h2>
          <iframe src="embed.html" title=${text.preview} height=${this.previewHeight}></iframe>
        </section>
      </div>
      <section class="card stack">
        <div class="row"><h2 id="snippet-title">${text.snippet}</h2><div class="push">${this.tabs("form", text.forms)}</div></div>
        <p class="muted">${text.formNotes[this.form]} ${isLocal ? text.local : ""}</p>
        <textarea class="snippet" readonly rows="9" aria-labelledby="snippet-title" .value=${snippet}></textarea>
        <div><button class="primary" @click=${this.copy}>${this.copied === snippet ? text.copied : text.copy}</button></div>
      </section>
    </div>`;
  }
}
