import { html, type TemplateResult } from "lit";
import { strings } from "../strings/marking.ts";

/** The top row of letters ticks the first ten key points. Digits are kept for typing marks. */
export const POINT_KEYS = [..."qwertyuiop"];

const ACTIONS = {
  Enter: "accept",
  "Shift+Enter": "confirm",
  f: "full",
  z: "zero",
  ArrowDown: "skip",
  j: "skip",
  ArrowUp: "back",
  k: "back",
  Delete: "clear",
  Backspace: "clear",
  "Mod+z": "undo",
  "Mod+Shift+z": "redo",
  "Mod+y": "redo",
  m: "matrix",
  g: "group",
  c: "comment",
  d: "dismiss",
  "[": "previousQuestion",
  "]": "nextQuestion",
} as const;

export type Action = (typeof ACTIONS)[keyof typeof ACTIONS];

/** Holding a key down may move about, but never marks answer after answer. */
const REPEATABLE: Action[] = ["skip", "back", "undo", "redo"];

/** Safari ends a composition before its last key arrives, and marks that key only by its code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** On a keyboard in another script, a letter stands for the Latin one in its place. */
function keyName({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  return (/[^\P{L}\p{ASCII}]/u.test(key) && code.startsWith("Key") ? code.slice(-1) : key).toLowerCase();
}

/** What a key means at the desk: an action, the start of a typed mark, or the index of a key point. */
export function meaningOf(event: KeyboardEvent): Action | "type" | number | undefined {
  const target = event.target as HTMLElement;
  if (isComposing(event) || event.altKey || target.closest("dialog")) return undefined;
  const key = keyName(event);
  // A letter is never part of a mark, so keys work from the mark field while it is empty.
  const isEmptyMarkField = target.matches("#mark-field") && (target as HTMLInputElement).value === "";
  if (isEmptyMarkField ? key === "Backspace" : target.matches("input:not([type=checkbox]), textarea, select"))
    return undefined;
  const mod = event.ctrlKey || event.metaKey ? "Mod+" : "";
  const shift = event.shiftKey && (mod || key.length > 1) ? "Shift+" : "";
  const name = mod + shift + key;
  if (name === "Enter" && target.matches("button, a, summary, rp-matrix")) return undefined;
  const action: Action | undefined = ACTIONS[name as keyof typeof ACTIONS];
  if (action) return event.repeat && !REPEATABLE.includes(action) ? undefined : action;
  if (/^[\p{Nd}.,]$/u.test(name)) return "type";
  return POINT_KEYS.includes(name) && !event.repeat ? POINT_KEYS.indexOf(name) : undefined;
}

/** A key's name beside the control that it works. The list of keys says the same to a screen reader. */
export function keyCap(name: string): TemplateResult {
  return html`<kbd class="key-cap" aria-hidden="true">${name}</kbd>`;
}

export function keyList(): TemplateResult {
  const { keys, keyHelp } = strings();
  const mod = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";
  const lines: [string[], string][] = [
    [["Enter"], keyHelp.accept],
    [["0–9"], keyHelp.type],
    [["F", "Z"], keyHelp.fullOrZero],
    [["Q", "W", "E…"], keyHelp.points],
    [["↓", "↑"], keyHelp.move],
    [["Shift Enter"], keyHelp.confirm],
    [["Delete"], keyHelp.clear],
    [[`${mod} Z`, `${mod} Y`], keyHelp.history],
    [["M", "G", "C"], keyHelp.panels],
    [["D"], keyHelp.dismiss],
    [["[", "]"], keyHelp.questions],
  ];
  return html`<details class="key-list hint">
    <summary>${keys}</summary>
    <dl>${lines.map(([names, help]) => html`<dt>${names.map((name) => html`<kbd>${name}</kbd> `)}</dt><dd>${help}</dd>`)}</dl>
  </details>`;
}
