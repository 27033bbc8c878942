/** Data that past releases stored. See crates/raycade/tests/releases/README.md. */

import { readdirSync, readFileSync } from "node:fs";

const RELEASE_DIRECTORY = new URL("../../../crates/raycade/tests/releases/0.1.0/", import.meta.url);
const REPLAY_DIRECTORY = new URL("../../../crates/raycade/tests/replays/", import.meta.url);

export function readFixture(name) {
  return readFileSync(new URL(name, RELEASE_DIRECTORY), "utf8");
}

/** Returns each frozen replay's file name, game, text and final checksum. */
export function listFrozenReplays() {
  return [RELEASE_DIRECTORY, REPLAY_DIRECTORY].flatMap((directory) =>
    readdirSync(directory)
      .filter((name) => name.endsWith(".replay"))
      .map((name) => {
        const text = readFileSync(new URL(name, directory), "utf8");
        const [game, checksum] = [/^game: (.+)/m, /^end \d+ (\w+)/m].map(
          (pattern) => pattern.exec(text)[1],
        );
        return { name, game, text, checksum };
      }),
  );
}
