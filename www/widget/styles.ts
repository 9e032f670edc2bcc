import { css } from "lit";

/** The default colours are mixed with the text's, so that they can be read on a light page and on a dark one. */
export const styles = css`
:host { display: block; }
:host([hidden]) { display: none; }
.card {
--paper: var(--redpencil-paper, Canvas);
--ink: var(--redpencil-ink, CanvasText);
--accent: var(--redpencil-accent, color-mix(in srgb, #d6362b 75%, var(--ink)));
--good: var(--redpencil-good, color-mix(in srgb, #1f9d55 65%, var(--ink)));
--warning: var(--redpencil-warning, color-mix(in srgb, #d98a00 60%, var(--ink)));
--line: var(--redpencil-line, color-mix(in srgb, var(--ink) 25%, var(--paper)));
--rp-matrix-paper: var(--paper);
--rp-matrix-ink: var(--redpencil-accent);
padding: 1em; border: 1px solid var(--line); border-radius: 0.6em;
background: var(--paper); color: var(--ink); line-height: 1.45; overflow-wrap: anywhere;
}
.card, .feedback { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em; }
.feedback:empty { margin-top: -0.7em; }
p, ol { margin: 0; padding: 0; }
p, .question { white-space: pre-line; }
.question, .mark { font-weight: 600; }
textarea, button { box-sizing: border-box; border-radius: 0.4em; font: inherit; }
textarea {
width: 100%; padding: 0.5em; border: 1px solid color-mix(in srgb, var(--ink) 50%, var(--paper));
background: none; color: inherit; resize: vertical;
}
button {
justify-self: start; padding: 0.5em 1.1em; border: 1px solid transparent;
background: var(--accent); color: var(--paper); font-weight: 600; cursor: pointer;
}
[aria-disabled="true"] { opacity: 0.6; cursor: progress; }
progress { display: block; width: 100%; accent-color: var(--accent); }
summary { cursor: pointer; }
li { display: flex; gap: 0.5em; margin-bottom: 0.4em; }
.sign { flex: none; width: 1em; font-weight: 700; text-align: center; }
.covered :is(.sign, b) { color: var(--good); }
.unsure :is(.sign, b) { color: var(--warning); }
.not-found :is(.sign, b), .mark { color: var(--accent); }
.warning { padding-inline-start: 0.7em; border-inline-start: 0.25em solid var(--warning); }
.soft, q { color: color-mix(in srgb, var(--ink) 72%, var(--paper)); }
.soft { font-size: 0.85em; }
`;
