import type { ReactiveController, ReactiveControllerHost } from "lit";

export type InterfaceLanguage = "en" | "zh";

const listeners = new Set<() => void>();
let current: InterfaceLanguage = navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en";

export function interfaceLanguage(): InterfaceLanguage {
  return current;
}

export function setInterfaceLanguage(language: InterfaceLanguage): void {
  current = language;
  for (const listener of listeners) listener();
}

/** One feature's wording. The Chinese table must have the English one's shape, so none can be forgotten. */
export function translations<Strings>(en: Strings, zh: NoInfer<Strings>): () => Strings {
  return () => (current === "zh" ? zh : en);
}

/** Redraws its host when the interface language changes. */
export class FollowsLanguage implements ReactiveController {
  private readonly redraw: () => void;

  constructor(host: ReactiveControllerHost) {
    this.redraw = () => host.requestUpdate();
    host.addController(this);
  }

  hostConnected(): void {
    listeners.add(this.redraw);
    this.redraw();
  }

  hostDisconnected(): void {
    listeners.delete(this.redraw);
  }
}
