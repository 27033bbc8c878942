/** Runs the native executable, which is the reference for the wasm build. */

import { execFileSync } from "node:child_process";

/** Returns the standard output. `args` is an array or a space-separated string. */
export function runNative(args, input = "") {
  return execFileSync(process.env.RAYCADE, args.split?.(" ") ?? args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
}

/** Returns the state after each line of `script`. */
export function getNativeStates(options, script) {
  const output = runNative(`${options} --headless --script -`, script);
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Returns the centre of each cell on the autopilot's route. Each level ends with its exit. */
export function getAutopilotRoute(options) {
  const states = getNativeStates(`${options} --demo`, "1\n".repeat(20_000));
  const cells = states.map(({ x, y, level }, index) => {
    // The tick that enters an exit reports the next level, so extrapolate to the exit's cell.
    const { x: lastX, y: lastY } = states[index + 1]?.level > level ? states[index - 3] : { x, y };
    return { x: Math.floor(2 * x - lastX) + 0.5, y: Math.floor(2 * y - lastY) + 0.5, level };
  });
  return cells.filter(({ x, y }, index) => x !== cells[index - 1]?.x || y !== cells[index - 1]?.y);
}
