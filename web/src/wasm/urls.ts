/** Resolves the wasm files' URLs relative to the script. */

/** Defined by the build. Bundlers resolve only literal URLs, so `bundled.js` lists them all. */
declare const GAME_NAMES: string[];
declare const BUNDLED: Record<string, URL> | undefined;

/** `name` is a game's name, `arcade` or `full`. */
export function getWasmUrl(name: string): string {
  return (BUNDLED?.[name] ?? new URL(`./${name}.wasm`, import.meta.url)).href;
}

/** `game` is a game's name or title. Throws if there is no such game. */
export function getGameUrl(game: string): string {
  const name = game.toLowerCase().replace(" ", "-");
  if (!GAME_NAMES.includes(name)) {
    throw new Error(`There is no game called ${game}. Choose from: ${GAME_NAMES.join(", ")}.`);
  }
  return getWasmUrl(name);
}
