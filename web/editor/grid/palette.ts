/** The radio group that selects the brush. */

import { appendElement } from "../../src/dom";
import type { PaletteItem } from "../../src/protocol";

export class Palette {
  #element: HTMLElement;
  #itemsJson = "";

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** The selected letter. */
  get brush(): string {
    return this.#element.querySelector<HTMLInputElement>(":checked")?.value ?? "#";
  }

  update(items: PaletteItem[]): void {
    const itemsJson = JSON.stringify(items);
    if (this.#itemsJson === itemsJson) return;
    this.#itemsJson = itemsJson;
    this.#element.replaceChildren();
    items.forEach(({ letter, label, colour, isTerrain }, index) => {
      const item = appendElement(this.#element, "label");
      appendElement(item, "input", {
        type: "radio",
        name: "brush",
        value: letter,
        checked: !index,
      });
      const swatch = appendElement(item, "i", { textContent: letter, ariaHidden: "true" });
      swatch.classList.toggle("terrain", isTerrain);
      swatch.style.background = colour;
      item.append(label);
    });
  }
}
