/** Draws a whole grid at one pixel per cell. CSS scales it. */

import type { LevelGrid } from "../../src/protocol";
import { getLetter } from "../grid/grid-renderer";

/** A larger grid is sampled, so that neither side exceeds this many pixels. */
const MAX_SIDE = 96;

export function drawThumbnail(canvas: HTMLCanvasElement, grid: LevelGrid): void {
  const stride = Math.ceil(Math.max(grid.width, grid.height, 1) / MAX_SIDE);
  canvas.width = Math.ceil(grid.width / stride);
  canvas.height = Math.ceil(grid.height / stride);
  const context = canvas.getContext("2d");
  if (!context) return;
  const styles = new Map(grid.cellStyles);
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const style = styles.get(getLetter(grid, x * stride, y * stride));
      context.fillStyle = style?.object ?? (style ?? grid.unknownCellStyle).terrain;
      context.fillRect(x, y, 1, 1);
    }
  }
}
