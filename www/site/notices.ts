import type { TemplateResult } from "lit";
import { Observable } from "../ui/observable.ts";

export interface Notice {
  tone: "info" | "warning" | "error";
  /** Called at each redraw, so that the text follows the interface language. */
  content: () => TemplateResult | string;
}

/** What the shell shows above every page. */
export const notices = new Observable<ReadonlyMap<string, Notice>>(new Map());

/** Shows a notice, in place of any other with this name. */
export function showNotice(name: string, notice: Notice): void {
  notices.value = new Map(notices.value).set(name, notice);
}

export function hideNotice(name: string): void {
  if (notices.value.has(name)) notices.value = new Map([...notices.value].filter(([other]) => other !== name));
}
