import type { PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import { DeskElement } from "../desk-element.ts";
import type { DeskApi } from "../session.ts";
import "./results.css";

/** A tab that draws something too large or slow to send with every view, and asks for it again on each change. */
export abstract class ResultElement<Result> extends DeskElement {
  @state() protected result?: Result;

  protected abstract ask(desk: DeskApi): Promise<Result>;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("view")) this.load();
  }

  private async load(): Promise<void> {
    this.result = await this.session.ask((desk) => this.ask(desk));
  }
}
