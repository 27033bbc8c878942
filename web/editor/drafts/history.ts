/** A text with undo and redo. Steps are patches, so that a long history fits in `localStorage`. */

export type Patch = readonly [start: number, deleteCount: number, insertion: string];

/** Immutable. The last patch of each stack applies to `text`. */
export interface HistoryState {
  readonly text: string;
  readonly undoStack: readonly Patch[];
  readonly redoStack: readonly Patch[];
}

/** The size limit of each stack in memory, in characters. */
const MAX_STACK_SIZE = 32 << 20;
/** The size of a patch with a short insertion, in characters. */
const MIN_PATCH_SIZE = 16;

function createPatch(from: string, to: string): Patch {
  const sharedLength = Math.min(from.length, to.length);
  let prefix = 0;
  while (prefix < sharedLength && from[prefix] === to[prefix]) prefix++;
  let suffix = 0;
  while (prefix + suffix < sharedLength && from.at(-1 - suffix) === to.at(-1 - suffix)) suffix++;
  // A slice would keep all of `to` in memory. A clone does not.
  const insertion = structuredClone(to.slice(prefix, to.length - suffix));
  return [prefix, from.length - prefix - suffix, insertion];
}

function applyPatch(text: string, [start, deleteCount, insertion]: Patch): string {
  return text.slice(0, start) + insertion + text.slice(start + deleteCount);
}

/** Returns the last patches of `stack` that fit in `maxSize` characters. */
export function truncateStack(stack: readonly Patch[], maxSize: number): Patch[] {
  let size = 0;
  const lastDroppedIndex = stack.findLastIndex(([, , insertion]) => {
    size += Math.max(insertion.length, MIN_PATCH_SIZE);
    return size > maxSize;
  });
  return stack.slice(lastDroppedIndex + 1);
}

/** `versions` runs from the oldest text to the current one. */
export function createHistoryState(versions: readonly string[]): HistoryState {
  const undoStack = versions
    .slice(1)
    .map((text, index) => createPatch(text, versions[index] ?? ""));
  return { text: versions.at(-1) ?? "", undoStack, redoStack: [] };
}

export class History {
  #state: HistoryState;
  /** The gesture of the last change, and the state before its first change. */
  #gesture: { token: unknown; base: HistoryState } | undefined;

  constructor(state: HistoryState) {
    this.#state = state;
  }

  get state(): HistoryState {
    return this.#state;
  }

  /** Returns the text from before `gesture` began. */
  getBaseText(gesture: unknown): string {
    return this.#getBase(gesture).text;
  }

  /**
   * Consecutive changes with the same `gesture`, such as a stroke, are one undo step. A gesture
   * that returns to its base text restores the state from before it, including the redo stack.
   */
  setText(text: string, gesture?: unknown): void {
    if (text === this.#state.text) return;
    const base = this.#getBase(gesture);
    this.#gesture = gesture === undefined ? undefined : { token: gesture, base };
    if (text === base.text) {
      this.#state = base;
      return;
    }
    const olderPatches = truncateStack(base.undoStack, MAX_STACK_SIZE);
    this.#state = {
      text,
      undoStack: [...olderPatches, createPatch(text, base.text)],
      redoStack: [],
    };
  }

  undo(): void {
    this.#applyLastPatch("undoStack", "redoStack");
  }

  redo(): void {
    this.#applyLastPatch("redoStack", "undoStack");
  }

  #getBase(gesture: unknown): HistoryState {
    return this.#gesture && this.#gesture.token === gesture ? this.#gesture.base : this.#state;
  }

  #applyLastPatch(from: "undoStack" | "redoStack", to: "undoStack" | "redoStack"): void {
    const state = this.#state;
    const patch = state[from].at(-1);
    if (!patch) return;
    const text = applyPatch(state.text, patch);
    this.#gesture = undefined;
    this.#state = {
      ...state,
      text,
      [from]: state[from].slice(0, -1),
      [to]: [...state[to], createPatch(text, state.text)],
    };
  }
}
