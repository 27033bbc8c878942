import type { InputEvent } from "../protocol";

/** Sends `event` to the game. Returns whether the game handled it. */
export type SendInput = (event: InputEvent) => boolean;
