/** Exports a level as a file, a link or an HTML tag. */

import { encodeLevel } from "../arcade/level-link";
import type { ParsedLevel } from "../src/protocol";
import { getInput } from "./elements";
import { showNotice } from "./status-bar";

export function downloadLevel({ text, grid }: ParsedLevel): void {
  const stem = grid?.name
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.join("-")
    .slice(0, 60);
  downloadText(text, `${stem ?? "mine"}.level`);
}

export function downloadText(text: string, fileName: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

export async function copyLink({ text }: ParsedLevel): Promise<void> {
  await copyText(new URL(`./${await encodeLevel(text)}`, location.href).href, "link");
}

export function copyTag({ text }: ParsedLevel): Promise<void> {
  const url = `data:,${encodeURIComponent(text.replace(/^[ \t]*\/\/.*\n/gm, ""))}`;
  const script = `<script type="module" src="raycade.js"></script>`;
  return copyText(`${script}<raycade-game src="${url}"></raycade-game>`, "tag");
}

/** Also shows `value` in a field, because clipboard access can be denied. */
async function copyText(value: string, noun: string): Promise<void> {
  const field = getInput("share-field");
  Object.assign(field, { value, hidden: false, ariaLabel: `The ${noun}` }).select();
  try {
    await navigator.clipboard.writeText(value);
    showNotice(`The ${noun} has been copied.`);
  } catch {
    showNotice(`Copy the ${noun} from the box.`);
  }
}
