/** What the widget's elements tell their page. These are the types of `redpencil/widget`. */
import type { Comparison, Coverage, FlagKind } from "../../pkg/engine.js";

export interface QuestionResult {
  answer: string;
  /** Null for a flagged answer. */
  mark: number | null;
  max: number;
  flags: FlagKind[];
  /** Each key point, in the reference's order. Empty for a flagged answer. */
  points: Coverage[];
}

export interface WidgetError {
  /** The sentence that the element shows. */
  message: string;
  code: string | undefined;
}

declare global {
  interface HTMLElementEventMap {
    "redpencil-result": CustomEvent<QuestionResult>;
    "redpencil-compare": CustomEvent<Comparison>;
    "redpencil-error": CustomEvent<WidgetError>;
  }
}
