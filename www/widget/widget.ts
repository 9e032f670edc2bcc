/** The script that a page adds. It may be added twice, from two addresses, and the first one wins. */
import { MatrixElement } from "./matrix.ts";
import { QuestionElement } from "./question.ts";

if (!customElements.get("redpencil-question")) {
  customElements.define("redpencil-question", QuestionElement);
  customElements.define("redpencil-matrix", MatrixElement);
}
