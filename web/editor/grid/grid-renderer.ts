/** Draws the visible cells and the checker's overlay. The wasm supplies their colours. */

import type { CheckReport, LevelGrid, Marker, ParsedLevel } from "../../src/protocol";

export type Point = [x: number, y: number];

/** All lengths are in CSS pixels. */
export interface GridLayout {
  cellSize: number;
  /** The top left corner of the grid, relative to the canvas. */
  origin: Point;
  canvasSize: Point;
}

type Context = CanvasRenderingContext2D;

const LETTER_COLOUR = "#121212";
const TERRAIN_LETTER_COLOUR = "#12121299";
const CURSOR_COLOUR = "#fff";
const RULER_COLOUR = "#b4b0c4";
/** With smaller cells, the ruler numbers only every fifth column. */
const MIN_NUMBERED_CELL_SIZE = 27;

/** Returns the indices of the visible columns (`axis` 0) or rows (`axis` 1), out of `count`. */
function listVisibleIndices(layout: GridLayout, axis: 0 | 1, count: number): number[] {
  const { cellSize, origin, canvasSize } = layout;
  const start = Math.max(0, Math.floor(-origin[axis] / cellSize));
  const end = Math.min(count, Math.ceil((canvasSize[axis] - origin[axis]) / cellSize));
  return Array.from({ length: end - start }, (_, index) => start + index);
}

export function drawGrid(
  context: Context,
  layout: GridLayout,
  { grid, error }: ParsedLevel,
  report: CheckReport | undefined,
  cursor: Point | undefined,
): void {
  if (!grid) return;
  const size = layout.cellSize;
  const columns = listVisibleIndices(layout, 0, grid.width);
  const rows = listVisibleIndices(layout, 1, grid.height);
  const styles = new Map(grid.cellStyles);
  const cells = rows.flatMap((y) =>
    columns.map((x) => {
      const letter = getLetter(grid, x, y);
      return { x, y, letter, style: styles.get(letter) ?? grid.unknownCellStyle };
    }),
  );
  context.translate(...layout.origin);
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });

  for (const { x, y, style } of cells) {
    context.fillStyle = style.terrain;
    context.fillRect(x * size, y * size, size - 1, size - 1);
  }
  if (report) drawRoute(context, report, size);
  context.font = `700 ${size * 0.6}px monospace`;
  for (const { x, y, letter, style } of cells) {
    if ("#.".includes(letter)) continue;
    const centre: Point = [(x + 0.5) * size - 0.5, (y + 0.5) * size - 0.5];
    if (style.object) {
      context.fillStyle = style.object;
      context.beginPath();
      context.arc(...centre, size * 0.4, 0, 2 * Math.PI);
      context.fill();
    }
    context.fillStyle = style.object ? LETTER_COLOUR : TERRAIN_LETTER_COLOUR;
    context.fillText(letter, centre[0], centre[1] + size * 0.04);
  }
  if (cursor) drawMarker(context, { cell: cursor, colour: CURSOR_COLOUR }, size);
  for (const marker of report?.markers ?? []) drawMarker(context, marker, size);
  if (error?.marker) drawMarker(context, error.marker, size);

  // The rulers show line and column numbers of the text, which is what diagnostics refer to.
  Object.assign(context, { font: "10px monospace", fillStyle: RULER_COLOUR });
  for (const y of rows) context.fillText(`${grid.lineNumbers[y]}`, -14, (y + 0.5) * size);
  for (const x of columns.filter((x) => size >= MIN_NUMBERED_CELL_SIZE || x % 5 === 4)) {
    context.fillText(`${x + 1 + grid.indent}`, (x + 0.5) * size, -9);
  }
}

/** Returns the letter of a cell as the level parser reads it: a space is floor. */
export function getLetter({ rows, padding }: LevelGrid, x: number, y: number): string {
  return (rows[y]?.[x] ?? padding).replace(" ", ".");
}

function drawMarker(context: Context, { cell: [x, y], colour }: Marker, size: number): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: 3 });
  context.strokeRect(x * size - 0.5, y * size - 0.5, size, size);
}

function drawRoute(context: Context, { route, routeColour }: CheckReport, size: number): void {
  context.strokeStyle = routeColour;
  context.lineWidth = Math.max(2, size / 8);
  context.lineJoin = context.lineCap = "round";
  context.beginPath();
  for (const polyline of route) {
    for (const [index, [x, y]] of polyline.entries()) {
      if (index === 0) context.moveTo(x * size, y * size);
      else context.lineTo(x * size, y * size);
    }
  }
  context.stroke();
}
