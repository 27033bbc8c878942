/** The Gamepad API has no button events, so connected gamepads are polled each frame. */

import type { GamepadState } from "../protocol";

function readState(gamepad: Gamepad | null, index: number): GamepadState {
  return {
    index,
    isStandard: gamepad?.mapping === "standard",
    buttons: gamepad?.buttons.map(({ pressed }) => pressed) ?? [],
    axes: [...(gamepad?.axes ?? [])],
  };
}

function listGamepads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // The API may be absent in an insecure context, or denied in a cross-origin frame.
    return [];
  }
}

/** Calls `onChange` with each gamepad whose state has changed, until `signal` is aborted. */
export function watchGamepads(signal: AbortSignal, onChange: (state: GamepadState) => void): void {
  /** The JSON of each connected gamepad's last state, by its index. */
  const lastStates = new Map<number, string>();
  let frameRequestId = 0;
  const pollGamepads = (): void => {
    const gamepads = listGamepads();
    for (const index of new Set([...gamepads.keys(), ...lastStates.keys()])) {
      const gamepad = gamepads[index] ?? null;
      const state = readState(gamepad, index);
      const [json, lastJson] = [JSON.stringify(state), lastStates.get(index)];
      // A browser exposes a gamepad on its first press, which must not activate a menu item.
      if (gamepad && !lastJson) onChange({ ...state, buttons: [] });
      else if (lastJson && json !== lastJson) onChange(state);
      if (gamepad) lastStates.set(index, json);
      else lastStates.delete(index);
    }
    frameRequestId = lastStates.size && requestAnimationFrame(pollGamepads);
  };
  addEventListener("gamepadconnected", () => frameRequestId || pollGamepads(), { signal });
  signal.addEventListener("abort", () => cancelAnimationFrame(frameRequestId));
  pollGamepads();
}
