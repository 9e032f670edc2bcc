import { css } from "lit";

/** A host may set --rp-matrix-ink, -paper, -highlight, -height, and the largest -cell, row -label and column -heading. */
export const styles = css`
  :host {
    --ink: var(--rp-matrix-ink, light-dark(#17508f, #86bdff));
    --paper: var(--rp-matrix-paper, Canvas);
    --highlight: var(--rp-matrix-highlight, light-dark(#ffe08a, #6b5200));
    --line: color-mix(in srgb, currentColor 18%, transparent);
    display: block;
    container-type: inline-size;
  }
  :host([hidden]) { display: none; }
  .texts { display: grid; grid-template-columns: auto 1fr; gap: 0.25em 0.75em; margin: 0 0 0.75em; }
  dt { font-size: 0.85em; font-weight: 600; padding-top: 0.15em; }
  dd { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
  .active { background: var(--highlight); border-radius: 0.2em; }

  .frame { overflow: auto; max-height: var(--rp-matrix-height, 75vh); width: fit-content; max-width: 100%; }
  .frame:focus-visible, summary:focus-visible { outline: 2px solid var(--ink); outline-offset: 2px; }
  .grid {
    --cell: clamp(1em, (100cqw - 13em) / var(--columns), var(--rp-matrix-cell, 1.9em));
    display: grid;
    grid-template: "corner columns heading" auto "rows cells bars" auto / auto auto auto;
    width: max-content;
  }
  .corner, .rows, .columns { position: sticky; background: var(--paper); z-index: 1; }
  .corner { grid-area: corner; top: 0; left: 0; z-index: 2; }
  .rows { grid-area: rows; left: 0; }
  .columns { grid-area: columns; top: 0; writing-mode: vertical-lr; }
  .rows > div, .columns > div {
    block-size: var(--cell);
    line-height: var(--cell);
    max-inline-size: min(var(--rp-matrix-label, 7em), 45cqw);
    padding-inline: 0.35em;
    overflow: hidden;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .columns > div { max-inline-size: var(--rp-matrix-heading, 7em); }
  .rows span, .columns span { font-size: min(1em, var(--cell) * 0.78); }
  .cells { grid-area: cells; position: relative; cursor: crosshair; }
  .cells, .shades { width: calc(var(--cell) * var(--columns)); height: calc(var(--cell) * var(--rows)); }
  .shades { display: block; fill: var(--ink); shape-rendering: crispEdges; }
  .cells::after {
    content: "";
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 0 1px var(--line);
    background:
      linear-gradient(var(--paper) 1px, transparent 0) 0 0 / 100% var(--cell),
      linear-gradient(90deg, var(--paper) 1px, transparent 0) 0 0 / var(--cell) 100%;
  }
  .cursor {
    position: absolute;
    z-index: 1;
    top: calc(100% * var(--row) / var(--rows));
    left: calc(100% * var(--column) / var(--columns));
    width: calc(100% / var(--columns));
    height: calc(100% / var(--rows));
    outline: 2px solid currentColor;
    box-shadow: 0 0 0 4px var(--highlight);
    scroll-margin: 8em 1em 1em 8em;
  }
  .heading { grid-area: heading; align-self: end; padding: 0 0 0.2em 0.6em; font-size: 0.8em; }
  .bars { grid-area: bars; display: grid; grid-auto-rows: minmax(0, 1fr); align-items: center; width: 4em; padding-left: 0.5em; }
  .bars > div { height: 60%; background: var(--ink); }

  .overview .cells, .overview .shades { width: calc(100cqw - 5em); height: min(24em, var(--rows) * 1em); }
  .overview .cells::after { background: none; }

  .key { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25em 1.5em; margin: 0.6em 0 0.3em; font-size: 0.9em; }
  .legend { display: flex; align-items: center; gap: 0.5em; font-variant-numeric: tabular-nums; }
  .scale { display: flex; }
  .scale > span { width: 2.2em; font-size: 0.85em; text-align: center; }
  .scale svg { display: block; width: 100%; height: 0.7em; fill: var(--ink); outline: 1px solid var(--line); outline-offset: -1px; }
  .readout { flex: 1 1 16em; min-height: 1.5em; margin: 0; }
  summary { cursor: pointer; font-size: 0.9em; padding-block: 0.2em; width: fit-content; }
  table { border-collapse: collapse; font-size: 0.9em; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.2em 1.2em 0.2em 0; border-bottom: 1px solid var(--line); text-align: start; }
  tbody th { font-weight: inherit; }
`;
