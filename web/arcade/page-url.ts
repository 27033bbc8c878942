/** Synchronises the page's URL and title with the current game. */

import type { GameLocation } from "../src/raycade";
import { encodeLevel, hasLevel } from "./level-link";

/** Defined by the build: the names of the options that the games declare. */
declare const OPTION_NAMES: string[];

/** The query parameters that become attributes. A link must not set others, such as `wasm`. */
export const PARAMETER_NAMES = [
  "game",
  "level",
  "seed",
  "difficulty",
  "size",
  "daily",
  ...OPTION_NAMES,
];

const SITE_TITLE = document.title;
/** Safari throws after 100 calls of `replaceState` in 30 seconds. */
const RETRY_MILLISECONDS = 1000;

let latestLocation: GameLocation | undefined;
let shareUrl = location.href;

/** Returns the query's attributes. A level in the fragment overrides those that select a level. */
export function readParameters(): Record<string, string | null> {
  const parameters = new URLSearchParams(location.search);
  if (hasLevel(location.hash)) {
    for (const name of ["game", "level", "size", "daily"]) parameters.delete(name);
  }
  return Object.fromEntries(PARAMETER_NAMES.map((name) => [name, parameters.get(name)]));
}

export function getShareUrl(): string {
  return shareUrl;
}

/** Returns the fragment that encodes the level, which is empty for a built-in level. */
export async function updatePageUrl(current: GameLocation): Promise<string> {
  latestLocation = current;
  document.title = current.title ? `${current.title} — ${SITE_TITLE}` : SITE_TITLE;
  const fragment = current.level === null ? "" : await encodeLevel(current.level);
  if (latestLocation === current) {
    const query = new URLSearchParams(current.attributes);
    shareUrl = new URL(`?${query}${fragment}`, location.href).href;
    replaceUrl(shareUrl);
  }
  return fragment;
}

function replaceUrl(url: string): void {
  try {
    history.replaceState(null, "", url);
  } catch {
    setTimeout(() => url === shareUrl && replaceUrl(url), RETRY_MILLISECONDS);
  }
}
