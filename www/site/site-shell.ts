import { html, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { icon } from "../ui/icons.ts";
import { interfaceLanguage, setInterfaceLanguage } from "../ui/language.ts";
import { PageElement } from "../ui/page-element.ts";
import logo from "./icon.svg";
import { hideNotice, notices, showNotice } from "./notices.ts";
import { preference, remember } from "./preferences.ts";
import { createPage, currentRoute, type Route, routes } from "./routes.ts";
import { strings } from "./strings.ts";

/** The header, the notices, and the page that the address names. */
@customElement("rp-site")
export class SiteShell extends PageElement {
  @state() private route: Route = currentRoute();
  @state() private page?: HTMLElement;
  @state() private theme = preference("theme");
  @query("main") private main!: HTMLElement;
  /** Pages are kept, so that a visit to another loses nothing that was typed or trained. */
  private readonly pages = new Map<Route, HTMLElement>();
  private readonly systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  constructor() {
    super();
    notices.redraws(this);
    setInterfaceLanguage(preference("language") ?? interfaceLanguage());
    this.systemIsDark.addEventListener("change", () => this.requestUpdate());
    addEventListener("hashchange", () => this.follow());
  }

  protected override firstUpdated(): void {
    this.follow();
  }

  private async follow(): Promise<void> {
    const route = currentRoute();
    this.route = route;
    try {
      const page = this.pages.get(route) ?? (await createPage(route));
      this.pages.set(route, page);
      if (route === this.route) this.page = page;
      hideNotice("page");
    } catch {
      showNotice("page", { tone: "error", content: () => strings().loadFailed });
    }
  }

  private get dark(): boolean {
    return this.theme ? this.theme === "dark" : this.systemIsDark.matches;
  }

  private switchTheme(): void {
    this.theme = this.dark ? "light" : "dark";
    remember("theme", this.theme);
  }

  private switchLanguage(): void {
    setInterfaceLanguage(interfaceLanguage() === "en" ? "zh" : "en");
    remember("language", interfaceLanguage());
  }

  private skipToPage(event: Event): void {
    event.preventDefault();
    this.main.focus();
  }

  protected override updated(): void {
    document.documentElement.lang = interfaceLanguage() === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = this.dark ? "dark" : "light";
    document.title = `${strings().routes[this.route]} · Redpencil`;
  }

  protected override render(): TemplateResult {
    const text = strings();
    const [otherTag, otherName] = interfaceLanguage() === "en" ? ["zh-Hans", "中文"] : ["en", "English"];
    return html`
      <header class="site-header">
        <a class="skip-link" href="#page" @click=${this.skipToPage}>${text.skip}</a>
        <a class="brand" href="#/grade"><img src=${logo} alt="" width="24" height="24" />Redpencil</a>
        <nav aria-label=${text.navigation}>
          ${routes.map(
            (route) =>
              html`<a href="#/${route}" aria-current=${route === this.route ? "page" : "false"}>${text.routes[route]}</a>`,
          )}
        </nav>
        <button class="quiet" lang=${otherTag} @click=${this.switchLanguage}>${otherName}</button>
        <button class="quiet icon-only" aria-label=${text.dark} aria-pressed=${this.dark} @click=${this.switchTheme}>
          ${icon(this.dark ? "moon" : "sun")}
        </button>
      </header>
      <main id="page" tabindex="-1">
        <div class="site-notices">
          ${[...notices.value.values()].map(
            ({ tone, content }) =>
              html`<div class="notice ${tone}" role=${tone === "info" ? "status" : "alert"}>${content()}</div>`,
          )}
        </div>
        ${this.page}
      </main>
    `;
  }
}
