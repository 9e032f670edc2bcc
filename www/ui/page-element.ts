import { LitElement } from "lit";
import { FollowsLanguage } from "./language.ts";

/** A part of the site. It has no shadow root, so the site's style sheets and label associations reach into it. */
export class PageElement extends LitElement {
  constructor() {
    super();
    new FollowsLanguage(this);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
