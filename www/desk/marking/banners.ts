import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { BulkOffer, Command } from "../../../pkg/engine.js";
import { DeskElement } from "../desk-element.ts";
import { strings } from "../strings/marking.ts";

/** Above the answers: the offer of the confident ones, its spot check, and flags that came late. */
@customElement("rp-banners")
export class Banners extends DeskElement {
  private banner(tone: string, sentence: string, ...buttons: [string, Command][]): TemplateResult {
    return html`<div class="notice banner ${tone}">
      <p role="status">${sentence}</p>
      ${buttons.map(([label, command]) => html`<button class="small" @click=${this.runs(command)}>${label}</button>`)}
    </div>`;
  }

  private offer(offer: BulkOffer): TemplateResult {
    const text = strings();
    const decline: [string, Command] = [text.readThem, { type: "decline-offer" }];
    switch (offer.stage) {
      case "offered":
        return this.banner("info", text.offered(offer.confident, offer.sample), [
          text.startCheck,
          { type: "start-spot-check" },
        ]);
      case "checking": {
        const resume: [string, Command][] =
          this.view.kind === "spot-check" ? [] : [[text.continueCheck, { type: "start-spot-check" }]];
        return this.banner("info", text.spotChecking(offer.checked, offer.sample), ...resume);
      }
      case "passed":
        return this.banner(
          "good",
          text.agreed(offer.agreed, offer.sample),
          [text.acceptUnread(offer.rest), { type: "accept-unread" }],
          decline,
        );
      case "failed":
        return this.banner("warning", `${text.agreed(offer.agreed, offer.sample)} ${text.tooFew}`, decline);
    }
  }

  protected override render(): TemplateResult {
    const [text, { offer, questions, question, kind }] = [strings(), this.view];
    const answers = questions[question]?.lateFlags ?? [];
    const late = this.banner("warning", text.lateFlags(answers.length), [
      text.look,
      { type: "show", question, answers },
    ]);
    return html`${answers.length > 0 && kind !== "chosen" ? late : nothing}${offer ? this.offer(offer) : nothing}`;
  }
}
