import { property } from "lit/decorators.js";
import type { Command, DeskView } from "../../pkg/engine.js";
import { PageElement } from "../ui/page-element.ts";
import type { Session } from "./session.ts";

export type Tab = "mark" | "setup" | "summary" | "students" | "export";

/** A part of an open project's screen. */
export class DeskElement extends PageElement {
  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) view!: DeskView;

  /** An event handler that runs the command. */
  protected runs(command: Command): () => void {
    return () => this.session.run(command);
  }

  /** Runs the command, if there is one, and asks the workspace for another tab. */
  protected async goTo(tab: Tab, command?: Command): Promise<void> {
    if (command) await this.session.run(command);
    this.dispatchEvent(new CustomEvent("open-tab", { detail: tab, bubbles: true }));
  }
}

/** The text of the field that an event came from. */
export function fieldText(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function isTicked(event: Event): boolean {
  return (event.target as HTMLInputElement).checked;
}
