/** The Width and Height fields, and the message that lists what a resize removed. */

import type { LevelGrid } from "../../src/protocol";
import { getInput } from "../elements";
import { showNotice } from "../status-bar";

const LIST_FORMAT = new Intl.ListFormat("en-GB");

function countLetters({ rows }: LevelGrid): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) {
    for (const letter of row) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return counts;
}

/** Lists the rows, columns and objects of `before` that `after` lacks. Returns "" if none. */
export function describeCrop(before: LevelGrid, after: LevelGrid): string {
  const formatCount = (count: number, noun: string): string[] =>
    count > 0 ? [`${count} ${noun}${count > 1 ? "s" : ""}`] : [];
  const lines = [
    ...formatCount(before.width - after.width, "column"),
    ...formatCount(before.rows.length - after.height, "row"),
  ];
  const remainingCounts = countLetters(after);
  const objects = [...countLetters(before)].flatMap(([letter, count]) => {
    const removedCount = count - (remainingCounts.get(letter) ?? 0);
    if (removedCount <= 0 || "#. ".includes(letter)) return [];
    const label = before.palette.find((item) => item.letter === letter)?.label ?? `'${letter}'`;
    return [removedCount > 1 ? `${label} × ${removedCount}` : label];
  });
  const parts = [lines, objects].filter((list) => list.length > 0);
  if (!parts.length) return "";
  const summary = parts.map((list) => LIST_FORMAT.format(list)).join(", with ");
  return `Cut ${summary}. To restore what was cut, raise the size again or undo.`;
}

export class SizeFields {
  readonly #fields = [getInput("width"), getInput("height")] as const;
  readonly #onResize: (width: number, height: number) => void;
  #grid: LevelGrid | null = null;

  constructor(onResize: (width: number, height: number) => void) {
    this.#onResize = onResize;
    for (const field of this.#fields) field.onchange = () => this.commit();
  }

  update(grid: LevelGrid | null): void {
    this.#grid = grid;
    const size = [grid?.width, grid?.height];
    this.#fields.forEach((field, axis) => {
      Object.assign(field, { value: size[axis] ?? "", max: grid?.maxSize[axis], disabled: !grid });
    });
  }

  /** Applies a typed size, which may not have fired `change` yet. Returns whether there was one. */
  commit(): boolean {
    const grid = this.#grid;
    if (!grid) return false;
    const [width, height] = [this.#fields[0].valueAsNumber, this.#fields[1].valueAsNumber];
    if (width === grid.width && height === grid.height) return false;
    const [maxWidth, maxHeight] = grid.maxSize;
    const isPositive = width >= 1 && height >= 1;
    if (isPositive) {
      this.#onResize(
        Math.round(Math.min(width, maxWidth)),
        Math.round(Math.min(height, maxHeight)),
      );
    }
    this.update(this.#grid);
    if (!isPositive || width > maxWidth || height > maxHeight) {
      showNotice(`Width must be from 1 to ${maxWidth}, and Height from 1 to ${maxHeight}.`);
    }
    return true;
  }
}
