/** The playable preview. It shows the current level or a placeholder, never a stale level. */

import type { ParsedLevel } from "../src/protocol";
import { getElement } from "./elements";

/** A level with more cells than this is slow to start, so it waits for Play. */
const MAX_AUTO_START_CELLS = 128 * 128;

export class Preview {
  readonly #game = document.createElement("raycade-game");
  /** The text of the level that the next `refresh` starts. */
  #pendingText: string | undefined;

  constructor() {
    this.#game.setAttribute("wasm", "full.wasm");
    this.#game.toggleAttribute("fill", true);
  }

  /** Removes the old level at once. `refresh` starts the new one. */
  invalidate({ text, error, grid }: ParsedLevel): void {
    const isLarge = !!grid && grid.width * grid.height > MAX_AUTO_START_CELLS;
    this.#pendingText = error || isLarge ? undefined : text;
    this.#game.remove();
    let message = "Updating the preview…";
    if (error) message = "The preview returns when the level has no error.";
    else if (isLarge) message = "This level is large. Press Play to start it.";
    Object.assign(getElement("preview-message"), { textContent: message, hidden: false });
  }

  refresh(): void {
    if (this.#pendingText !== undefined) this.#openFile(this.#pendingText, false);
  }

  /** Starts `file`, a level or a replay, without its title screen. */
  playFile(file: string): void {
    this.#openFile(file, true);
    getElement("player").scrollIntoView({ block: "nearest" });
    this.#game.focus();
  }

  #openFile(file: string, isStarted: boolean): void {
    this.#pendingText = undefined;
    this.#game.toggleAttribute("started", isStarted);
    this.#game.open(new Blob([file]));
    getElement("preview-message").hidden = true;
    if (!this.#game.isConnected) getElement("player").append(this.#game);
  }
}
