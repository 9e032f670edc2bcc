import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { GroupWording } from "../../../pkg/engine.js";
import { DeskElement } from "../desk-element.ts";
import { strings } from "../strings/marking.ts";
import { number } from "../strings/numbers.ts";

/** The members of the group at the cursor. Any can be taken out to be marked apart. */
@customElement("rp-group-panel")
export class GroupPanel extends DeskElement {
  @state() private wordings: GroupWording[] = [];

  protected override async firstUpdated(): Promise<void> {
    this.wordings = (await this.session.ask((desk) => desk.group())) ?? [];
  }

  private wording({ text: written, answers, students }: GroupWording): TemplateResult {
    const text = strings();
    const takeOutAll = html`<button class="small push" @click=${this.runs({ type: "take-out", answers })}>${text.takeOutAll(answers.length)}</button>`;
    const member = (answer: number, index: number): TemplateResult => html`<button class="small quiet"
      @click=${this.runs({ type: "take-out", answers: [answer] })}>${text.takeOut} <bdi>${students[index] ?? text.member(answer + 1)}</bdi></button>`;
    return html`<li>
      <div class="row"><q dir="auto">${written}</q><span class="hint">× ${number(answers.length)}</span>
        ${answers.length > 1 && this.wordings.length > 1 ? takeOutAll : nothing}</div>
      <div class="members">${answers.map(member)}</div>
    </li>`;
  }

  protected override render(): TemplateResult {
    return html`<ul class="stack" aria-label=${strings().group}>${this.wordings.map((wording) => this.wording(wording))}</ul>`;
  }
}
