/** A word, placed in its text in UTF-16 units. */
export interface PlacedWord {
  text: string;
  start: number;
  end: number;
}

export interface WordedText {
  text: string;
  words: PlacedWord[];
}

/** What `<rp-matrix>` draws. The engine's `Comparison` has this shape. */
export interface WordMatrix {
  a: WordedText;
  b: WordedText;
  /** Row by row: a row for each word of `a`, a column for each word of `b`. */
  matrix: ArrayLike<number>;
  rows: number;
  columns: number;
  /** A weight for each word of `a`. */
  attention?: ArrayLike<number> | undefined;
}

export interface Cell {
  row: number;
  column: number;
}

export function valueAt({ matrix, columns }: WordMatrix, { row, column }: Cell): number {
  return matrix[row * columns + column] ?? 0;
}

function strongest(grid: WordMatrix, cells: Cell[]): Cell {
  return cells.reduce((best, cell) => (valueAt(grid, cell) > valueAt(grid, best) ? cell : best));
}

export function bestInRow(grid: WordMatrix, row: number): Cell {
  return strongest(
    grid,
    grid.b.words.map((_, column) => ({ row, column })),
  );
}

export function bestInColumn(grid: WordMatrix, column: number): Cell {
  return strongest(
    grid,
    grid.a.words.map((_, row) => ({ row, column })),
  );
}

/** How much ink a value gets, from 0 to 1. */
export type Scale = (value: number) => number;

export const linearScale: Scale = (value) => Math.min(1, value);
/** Unrelated words still score about 0.3, so this keeps them pale. */
export const similarityScale: Scale = (value) => linearScale(value) ** 2;

const SHADES = 24;
const MOST_BLOCKS = 160;

/**
 * One SVG path for each shade, so a picture is two dozen elements whatever its size and follows the theme unaided.
 * A very long text is drawn in blocks, each as dark as its strongest cell, so that no match disappears.
 */
export function shadePaths(grid: WordMatrix, inkFor: Scale): { opacity: number; path: string }[] {
  const height = Math.ceil(grid.rows / MOST_BLOCKS);
  const width = Math.ceil(grid.columns / MOST_BLOCKS);
  const shades = Array.from({ length: SHADES + 1 }, (_, shade) => ({ opacity: shade / SHADES, path: "" }));
  for (let top = 0; top < grid.rows; top += height) {
    for (let left = 0; left < grid.columns; left += width) {
      let value = 0;
      for (let row = top; row < Math.min(top + height, grid.rows); row++) {
        for (let column = left; column < Math.min(left + width, grid.columns); column++) {
          value = Math.max(value, valueAt(grid, { row, column }));
        }
      }
      const shade = shades[Math.round(inkFor(value) * SHADES)];
      if (shade) shade.path += `M${left} ${top}h${width}v${height}h-${width}z`;
    }
  }
  return shades.slice(1);
}
