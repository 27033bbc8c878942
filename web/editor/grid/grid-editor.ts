/** The scrolling grid canvas. It converts pointer and keyboard input into paint strokes. */

import type { CheckReport, ParsedLevel } from "../../src/protocol";
import { getLatinKey } from "../keyboard";
import { drawGrid, type GridLayout, getLetter, type Point } from "./grid-renderer";

/** In CSS pixels. A grid that does not fit at `MIN_CELL_SIZE` scrolls. */
const MIN_CELL_SIZE = 18;
const MAX_CELL_SIZE = 56;
const PADDING = 28;
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const ARROW_OFFSETS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface GridListener {
  /** Called before a pointer starts a stroke. Returning false prevents the stroke. */
  acceptStroke(): boolean;
  /** `letter` defaults to the selected brush. The lines of one stroke have the same `gesture`. */
  paintLine(from: Point, to: Point, letter?: string, gesture?: unknown): void;
  /** Reverts every line of `gesture`. */
  cancelStroke(gesture: unknown): void;
}

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(value, max));
const isSameCell = (a: Point, b: Point) => a[0] === b[0] && a[1] === b[1];

function setCssSize({ style }: HTMLElement, width: number, height: number): void {
  Object.assign(style, { width: `${width}px`, height: `${height}px` });
}

export class GridEditor {
  #element: HTMLElement;
  /** Has the size of the whole grid, and scrolls. The canvas covers only the visible area. */
  #spacer: HTMLElement;
  #canvas: HTMLCanvasElement;
  #cursorLabel: HTMLElement;
  #listener: GridListener;
  #level: ParsedLevel | undefined;
  #report: CheckReport | undefined;
  #layout: GridLayout = { cellSize: MIN_CELL_SIZE, origin: [0, 0], canvasSize: [0, 0] };
  #cursor: Point | undefined;
  /** The `pointerdown` event of the current stroke, which also serves as its gesture. */
  #pointerStroke: PointerEvent | undefined;
  /** The gesture of the current stroke by Shift and arrow keys. */
  #keyboardStroke: symbol | undefined;
  #frameRequestId = 0;

  /** `cursorLabel` shows the position and content of the cell under the cursor. */
  constructor(element: HTMLElement, cursorLabel: HTMLElement, listener: GridListener) {
    this.#element = element;
    this.#cursorLabel = cursorLabel;
    this.#listener = listener;
    this.#spacer = element.firstElementChild as HTMLElement;
    this.#canvas = element.querySelector("canvas") as HTMLCanvasElement;
    this.#canvas.onpointerdown = (event) => {
      if (!event.isPrimary || event.button === MIDDLE_BUTTON || !listener.acceptStroke()) return;
      this.#pointerStroke = event;
      this.#cursor = undefined;
      this.#canvas.setPointerCapture(event.pointerId);
      this.#handlePointerMove(event);
    };
    // A second touch anywhere on the page means that the first one started a pan or a pinch.
    addEventListener("pointerdown", (event) => event.isPrimary || this.#cancelTouchStroke(), true);
    this.#canvas.onpointercancel = () => this.#cancelTouchStroke();
    this.#canvas.onpointermove = (event) => event.isPrimary && this.#handlePointerMove(event);
    this.#canvas.onlostpointercapture = () => (this.#pointerStroke = undefined);
    this.#canvas.onpointerleave = () => this.#setCursor(undefined);
    this.#canvas.oncontextmenu = (event) => event.preventDefault();
    element.onkeydown = (event) => this.#handleKeyDown(event);
    element.onkeyup = ({ shiftKey }) => {
      if (!shiftKey) this.#keyboardStroke = undefined;
    };
    element.onblur = () => (this.#keyboardStroke = undefined);
    element.onscroll = this.#requestRedraw;
    new ResizeObserver(this.#requestRedraw).observe(element);
  }

  /** Whether a touch stroke is in progress. A second touch can still cancel it. */
  get hasTouchStroke(): boolean {
    return this.#pointerStroke?.pointerType === "touch";
  }

  update(level: ParsedLevel, report: CheckReport | undefined): void {
    this.#level = level;
    this.#report = report;
    this.#setCursor(this.#cursor);
  }

  #cancelTouchStroke(): void {
    if (!this.hasTouchStroke) return;
    this.#listener.cancelStroke(this.#pointerStroke);
    this.#pointerStroke = undefined;
  }

  #handlePointerMove({ offsetX, offsetY }: PointerEvent): void {
    const { origin, cellSize } = this.#layout;
    const toIndex = (offset: number): number => Math.floor(offset / cellSize);
    const from = this.#cursor;
    const to: Point = [toIndex(offsetX - origin[0]), toIndex(offsetY - origin[1])];
    if (from && isSameCell(from, to)) return;
    this.#setCursor(to);
    if (!this.#pointerStroke) return;
    const letter = this.#pointerStroke.button === RIGHT_BUTTON ? "." : undefined;
    this.#listener.paintLine(from ?? to, to, letter, this.#pointerStroke);
  }

  #handleKeyDown(event: KeyboardEvent): void {
    const grid = this.#level?.grid;
    // Windows reports AltGr, which types `#` on many layouts, as Ctrl with Alt.
    if (!grid || (event.ctrlKey && !event.altKey) || event.metaKey) return;
    const key = getLatinKey(event);
    const [x, y] = this.#cursor ?? [0, 0];
    const [dx, dy] = ARROW_OFFSETS[key] ?? [0, 0];
    const from: Point = [clamp(x, 0, grid.width - 1), clamp(y, 0, grid.height - 1)];
    const to: Point = [clamp(x + dx, 0, grid.width - 1), clamp(y + dy, 0, grid.height - 1)];
    const character = key === "Delete" || key === "Backspace" ? "." : key;
    const letter = [character, character.toUpperCase(), character.toLowerCase()].find((variant) =>
      grid.palette.some((entry) => entry.letter === variant),
    );
    if (letter || key === " " || key === "Enter") this.#listener.paintLine(to, to, letter);
    else if (!(key in ARROW_OFFSETS)) return;
    else if (event.shiftKey && !isSameCell(from, to)) {
      this.#keyboardStroke ??= Symbol();
      this.#listener.paintLine(from, to, undefined, this.#keyboardStroke);
    }
    event.preventDefault();
    this.#setCursor(to);
    this.#scrollToCell(to);
  }

  #scrollToCell(cell: Point): void {
    const { origin, cellSize } = this.#layout;
    const getOverflow = (axis: 0 | 1, length: number): number => {
      const start = origin[axis] + cell[axis] * cellSize;
      return Math.min(start - PADDING, 0) + Math.max(start + cellSize + PADDING - length, 0);
    };
    const { clientWidth, clientHeight } = this.#element;
    this.#element.scrollBy(getOverflow(0, clientWidth), getOverflow(1, clientHeight));
  }

  #setCursor(cursor: Point | undefined): void {
    this.#cursor = cursor;
    this.#cursorLabel.textContent = this.#describeCursor();
    this.#requestRedraw();
  }

  #describeCursor(): string {
    const grid = this.#level?.grid;
    if (!grid || !this.#cursorInGrid) return "";
    const [x, y] = this.#cursorInGrid;
    const letter = getLetter(grid, x, y);
    const label = grid.palette.find((entry) => entry.letter === letter)?.label ?? letter;
    return `Line ${grid.lineNumbers[y]}, column ${x + 1 + grid.indent}: ${label}`;
  }

  /** The cursor, unless it is outside the grid. */
  get #cursorInGrid(): Point | undefined {
    const [x, y] = this.#cursor ?? [-1, -1];
    const { width = 0, height = 0 } = this.#level?.grid ?? {};
    return x >= 0 && y >= 0 && x < width && y < height ? this.#cursor : undefined;
  }

  #requestRedraw = (): void => {
    this.#frameRequestId ||= requestAnimationFrame(() => {
      this.#frameRequestId = 0;
      const context = this.#canvas.getContext("2d");
      if (!this.#level || !context) return;
      this.#updateLayout(this.#level);
      context.scale(devicePixelRatio, devicePixelRatio);
      drawGrid(context, this.#layout, this.#level, this.#report, this.#cursorInGrid);
    });
  };

  /** Fits and centres the grid. Resizing the canvas also clears it and resets its context. */
  #updateLayout({ grid }: ParsedLevel): void {
    const { width = 0, height = 0 } = grid ?? {};
    const getFit = (length: number, count: number): number => (length - 2.5 * PADDING) / count;
    const { offsetWidth, offsetHeight } = this.#element;
    const idealSize = Math.min(getFit(offsetWidth, width), getFit(offsetHeight, height));
    const cellSize = Math.floor(clamp(idealSize, MIN_CELL_SIZE, MAX_CELL_SIZE));
    setCssSize(this.#spacer, width * cellSize + 2 * PADDING, height * cellSize + 2 * PADDING);

    // Resizing the spacer can add or remove scroll bars, so these are read afterwards.
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.#element;
    const left = Math.max(PADDING, Math.floor((clientWidth - width * cellSize) / 2));
    const top = Math.max(PADDING, Math.floor((clientHeight - height * cellSize) / 2));
    const origin: Point = [left - scrollLeft, top - scrollTop];
    this.#layout = { cellSize, origin, canvasSize: [clientWidth, clientHeight] };
    setCssSize(this.#canvas, clientWidth, clientHeight);
    this.#canvas.width = clientWidth * devicePixelRatio;
    this.#canvas.height = clientHeight * devicePixelRatio;
  }
}
