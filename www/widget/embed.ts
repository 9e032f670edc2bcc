/** The iframe form: one element, set up by the address's fragment and by messages from the parent page. */
import type { MatrixElement } from "./matrix.ts";
import type { QuestionElement } from "./question.ts";

const COLOURS = ["paper", "ink", "accent", "good", "warning", "line"];
const EVENTS = ["redpencil-result", "redpencil-compare", "redpencil-error"] as const;

let element: QuestionElement | MatrixElement | undefined;

function tell(type: string, detail?: unknown): void {
  // Whichever page holds the frame is its owner, so any origin will do.
  if (parent !== window) parent.postMessage({ type, detail }, "*");
}

/** Only the element's own attributes and real colours are taken, so a parameter can never become markup or a request. */
function configure(parameters: URLSearchParams): void {
  const tag = parameters.get("widget") === "matrix" ? "redpencil-matrix" : "redpencil-question";
  document.documentElement.lang = parameters.get("lang") || navigator.language;
  if (element?.localName !== tag) {
    element = document.createElement(tag) as QuestionElement | MatrixElement;
    document.body.replaceChildren(element);
  }
  for (const name of (element.constructor as typeof QuestionElement).observedAttributes) {
    const value = parameters.get(name);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  for (const name of COLOURS) {
    const value = parameters.get(name) ?? "";
    const isColour = /^(#[\da-f]+|[a-z]+)$/i.test(value) && CSS.supports("color", value);
    element.style.setProperty(`--redpencil-${name}`, isColour ? value : null);
  }
  element.requestUpdate();
}

function receive({ source, data }: MessageEvent): void {
  if (source !== parent || parent === window || !element) return;
  if (data?.type === "redpencil-set") configure(new URLSearchParams(data.parameters));
  if (data?.type !== "redpencil-run") return;
  if (typeof data.answer === "string") element.answer = data.answer;
  void ("check" in element ? element.check() : element.draw());
}

/** The page's own policy cannot name its host, and 'self' does not serve in a sandboxed frame. */
function confineToOwnHost(): void {
  const own = `'self' ${location.protocol}//${location.host}`;
  const content = `script-src ${own} 'wasm-unsafe-eval'; connect-src ${own}; worker-src blob:`;
  document.head.append(
    Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }),
  );
}

const followAddress = (): void => configure(new URLSearchParams(location.hash.slice(1)));

confineToOwnHost();
document.body.style.cssText = "margin: 0; font-family: system-ui, sans-serif";
followAddress();
addEventListener("hashchange", followAddress);
addEventListener("message", receive);
for (const name of EVENTS) document.body.addEventListener(name, (event) => tell(name, event.detail));
new ResizeObserver(() => tell("redpencil-resize", { height: document.body.offsetHeight + 1 })).observe(document.body);
tell("redpencil-ready");
