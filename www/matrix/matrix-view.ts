import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { FollowsLanguage } from "../ui/language.ts";
import {
  bestInColumn,
  bestInRow,
  type Cell,
  linearScale,
  type Scale,
  similarityScale,
  valueAt,
  type WordMatrix,
} from "./grid.ts";
import { attentionBars, axisLabels, legend, linkedText, linkTable, type MatrixNames, shades } from "./parts.ts";
import { strings } from "./strings.ts";
import { styles } from "./styles.ts";

/** Beyond this many words on a side the labels go, and the whole picture is fitted to the width. */
const MOST_LABELLED_WORDS = 80;

const MOVES: Record<string, Cell> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** Two texts and the matrix between their words. Pointing at a cell or a word shows what it links. */
@customElement("rp-matrix")
export class MatrixView extends LitElement {
  static override styles = styles;

  @property({ attribute: false }) comparison: WordMatrix | undefined;
  /** Draws the attention on each word of the first text beside its row. */
  @property({ type: Boolean }) attention = false;
  @property({ type: Boolean, attribute: "hide-texts" }) hideTexts = false;
  /** Shades in proportion to the values, which suits shares better than similarities. */
  @property({ type: Boolean }) linear = false;
  /** What to call the texts and the values, if not reference, answer and similarity. */
  @property({ attribute: false }) names: Partial<MatrixNames> = {};

  @state() private active: Cell | undefined;
  @state() private tableOpen = false;

  constructor() {
    super();
    new FollowsLanguage(this);
  }

  private get scale(): Scale {
    return this.linear ? linearScale : similarityScale;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("comparison")) this.active = undefined;
  }

  protected override render(): TemplateResult | typeof nothing {
    const grid = this.comparison;
    if (!grid) return nothing;
    if (grid.rows === 0 || grid.columns === 0) return html`<p>${strings().empty}</p>`;
    const names = { a: strings().a, b: strings().b, value: strings().similarity, ...this.names };
    const attention = this.attention ? grid.attention : undefined;
    return html`
      ${this.hideTexts ? nothing : this.texts(grid, names)} ${this.picture(grid, attention)}
      <div class="key">${legend(names.value, this.scale)}<p class="readout" aria-live="polite">${this.readout(grid)}</p></div>
      <details @toggle=${this.toggleTable}>
        <summary>${strings().asText}</summary>
        ${this.tableOpen ? linkTable(grid, names, attention) : nothing}
      </details>
    `;
  }

  private texts(grid: WordMatrix, names: MatrixNames): TemplateResult {
    return html`<dl class="texts" @pointerleave=${this.leave}>
      <dt>${names.a}</dt>
      ${linkedText(grid.a, this.active?.row, (row) => this.activate(bestInRow(grid, row)))}
      <dt>${names.b}</dt>
      ${linkedText(grid.b, this.active?.column, (column) => this.activate(bestInColumn(grid, column)))}
    </dl>`;
  }

  private picture(grid: WordMatrix, attention: ArrayLike<number> | undefined): TemplateResult {
    const { rows, columns } = grid;
    const labelled = Math.max(rows, columns) <= MOST_LABELLED_WORDS;
    const labels = (): TemplateResult => html`<div class="corner"></div>
      <div class="columns">${axisLabels(grid.b, this.active?.column)}</div>
      <div class="rows">${axisLabels(grid.a, this.active?.row)}</div>`;
    const { row = 0, column = 0 } = this.active ?? {};
    const place = `--rows: ${rows}; --columns: ${columns}; --row: ${row}; --column: ${column}`;
    const point = (event: PointerEvent): void => this.point(grid, event);
    return html`<div class="frame" tabindex="0" role="application" aria-label=${strings().picture(rows, columns)}
      @keydown=${(event: KeyboardEvent) => this.move(grid, event)}
      @focus=${() => this.activate(this.active ?? bestInRow(grid, 0))} @blur=${() => this.activate(undefined)}>
      <div class="grid ${labelled ? "" : "overview"}" .style=${place} aria-hidden="true">
        ${labelled ? labels() : nothing}
        <div class="cells" @pointermove=${point} @pointerdown=${point} @pointerleave=${this.leave}>
          ${guard([grid, this.scale], () => shades(grid, this.scale))} ${this.active ? html`<div class="cursor"></div>` : nothing}
        </div>
        ${attention ? attentionBars(attention) : nothing}
      </div>
    </div>`;
  }

  private readout(grid: WordMatrix): TemplateResult | string {
    if (!this.active) return strings().hint;
    const [a, b] = [grid.a.words[this.active.row], grid.b.words[this.active.column]];
    return html`<bdi>${a?.text}</bdi> ↔ <bdi>${b?.text}</bdi>: <b>${valueAt(grid, this.active).toFixed(2)}</b>`;
  }

  private activate(cell: Cell | undefined): void {
    if (cell?.row !== this.active?.row || cell?.column !== this.active?.column) this.active = cell;
  }

  /** A finger leaves as soon as it lifts, and its choice should stay. */
  private leave(event: PointerEvent): void {
    if (event.pointerType === "mouse") this.activate(undefined);
  }

  private point(grid: WordMatrix, event: PointerEvent): void {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const row = Math.floor(((event.clientY - box.top) / box.height) * grid.rows);
    const column = Math.floor(((event.clientX - box.left) / box.width) * grid.columns);
    this.activate(within(grid, row, column));
  }

  private async move(grid: WordMatrix, event: KeyboardEvent): Promise<void> {
    const step = MOVES[event.key];
    if (!step) return;
    event.preventDefault();
    // The page around may use the arrow keys too.
    event.stopPropagation();
    this.activate(within(grid, (this.active?.row ?? 0) + step.row, (this.active?.column ?? 0) + step.column));
    await this.updateComplete;
    this.renderRoot.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private toggleTable(event: Event): void {
    this.tableOpen = (event.target as HTMLDetailsElement).open;
  }
}

function within({ rows, columns }: WordMatrix, row: number, column: number): Cell {
  return { row: Math.max(0, Math.min(rows - 1, row)), column: Math.max(0, Math.min(columns - 1, column)) };
}

declare global {
  interface HTMLElementTagNameMap {
    "rp-matrix": MatrixView;
  }
}
