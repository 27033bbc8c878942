/** The arcade page: the game cards, or the game that the URL or an opened file selects. */

import { listenForFiles } from "../src/files";
import type { RaycadeGame, Run } from "../src/raycade";
import { decodeLevel, hasLevel } from "./level-link";
import { getShareUrl, PARAMETER_NAMES, readParameters, updatePageUrl } from "./page-url";
import { shareLink } from "./share";

const player = document.querySelector("#player") as HTMLElement;
const saveLink = document.querySelector(".save") as HTMLAnchorElement;
const editLink = document.querySelector(".edit") as HTMLAnchorElement;
const shareButton = document.querySelector(".share") as HTMLButtonElement;
const status = document.querySelector(".status") as HTMLElement;
const filePicker = document.querySelector("#file") as HTMLInputElement;
/** `full.wasm` as a `data:` URL. Only the offline page has it. */
const inlineWasmUrl = document.body.dataset.wasm;

type Attributes = Record<string, string | null | undefined>;

function mountGame(parent: Element, attributes: Attributes): RaycadeGame {
  const game = document.createElement("raycade-game");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "string") game.setAttribute(name, value);
  }
  parent.replaceChildren(game);
  return game;
}

function showCards(): void {
  for (const card of document.querySelectorAll<HTMLElement>("[data-game]")) {
    const wasm = inlineWasmUrl ?? "arcade.wasm";
    mountGame(card, { game: card.dataset.game, wasm, demo: "", inert: "" });
  }
}

function startGame(attributes: Attributes): RaycadeGame {
  document.body.className = "playing";
  const game = mountGame(player, { ...attributes, wasm: inlineWasmUrl ?? attributes.wasm });
  game.focus();
  return game;
}

function showReplayLink({ game, seed, replay = "" }: Run): void {
  URL.revokeObjectURL(saveLink.href);
  saveLink.href = URL.createObjectURL(new Blob([replay]));
  saveLink.download = `${game}-${seed}.replay`;
  saveLink.hidden = false;
}

function openFile(file: File): void {
  player.role = null;
  // Prefer a wasm file that is already loaded: the current game's, or else the cards'.
  const game = player.querySelector("raycade-game") ?? startGame({ wasm: "arcade.wasm" });
  for (const name of PARAMETER_NAMES) game.removeAttribute(name);
  game.open(file);
  game.focus();
}

player.addEventListener("raycade-end", ({ detail }) => showReplayLink(detail));
player.addEventListener("raycade-change", async ({ detail }) => {
  // A replay has no attributes, and so no URL to share.
  shareButton.hidden = !detail.attributes.length;
  editLink.hidden = detail.level === null;
  editLink.hash = await updatePageUrl(detail);
});
shareButton.onclick = () => shareLink(getShareUrl(), status);
for (const button of document.querySelectorAll<HTMLElement>(".open")) {
  button.onclick = () => filePicker.click();
}
listenForFiles(filePicker, openFile);
addEventListener("hashchange", () => location.reload());

if (hasLevel(location.hash)) {
  editLink.hash = location.hash;
  editLink.hidden = false;
  decodeLevel(location.hash).then(
    (level) => startGame(readParameters()).open(level),
    ({ message }: Error) => {
      editLink.hidden = true;
      document.body.className = "playing";
      Object.assign(player, { role: "alert", textContent: message });
    },
  );
} else if (readParameters().game !== null) {
  startGame(readParameters());
} else {
  showCards();
}
