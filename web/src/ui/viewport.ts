/** The canvas and its HUD overlay. */

import { appendElement } from "../dom";
import type { View } from "../protocol";

/** The HUD's font size is the viewport's shorter side divided by `SIDE_PER_EM`, in CSS pixels. */
const SIDE_PER_EM = 34;
const MIN_FONT_SIZE = 13;
const MAX_FONT_SIZE = 22;
const LINE_HEIGHT_EM = 1.4;

/** Setting a canvas's size clears it, even if the size is the same. */
function resizeCanvas(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export class Viewport {
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  #hud: HTMLElement;
  #unscaledCanvas = document.createElement("canvas");

  constructor(parent: HTMLElement) {
    this.element = appendElement(parent, "div", { className: "viewport", role: "application" });
    this.element.tabIndex = 0;
    const picture = appendElement(this.element, "div", { className: "picture" });
    this.canvas = appendElement(picture, "canvas", { role: "img" });
    this.#hud = appendElement(picture, "div", { className: "hud" });
  }

  /** Updates the HUD's font size. Returns the viewport size and line height in device pixels. */
  measureLayout(): { width: number; height: number; lineHeight: number } {
    const { clientWidth, clientHeight, style } = this.element;
    const idealSize = Math.min(clientWidth, clientHeight) / SIDE_PER_EM;
    const fontSize = Math.round(Math.min(Math.max(idealSize, MIN_FONT_SIZE), MAX_FONT_SIZE));
    style.fontSize = `${fontSize}px`;
    const toDevicePixels = (length: number): number => Math.round(length * devicePixelRatio);
    return {
      width: toDevicePixels(clientWidth),
      height: toDevicePixels(clientHeight),
      lineHeight: toDevicePixels(fontSize * LINE_HEIGHT_EM),
    };
  }

  /** `scale` is the number of device pixels per pixel of `picture`. */
  drawPicture(picture: ImageData, scale: number): void {
    const { width, height } = picture;
    const { canvas } = this;
    // For a fractional `scale`, upscale to the next integer and let CSS filter the result down.
    const factor = Number.isInteger(scale) ? 1 : Math.ceil(scale);
    resizeCanvas(canvas, width * factor, height * factor);
    canvas.style.width = `${(width * scale) / devicePixelRatio}px`;
    canvas.style.height = `${(height * scale) / devicePixelRatio}px`;
    canvas.classList.toggle("smooth", factor > 1);
    const context = canvas.getContext("2d", { alpha: false });
    if (!context || factor === 1) {
      context?.putImageData(picture, 0, 0);
      return;
    }
    resizeCanvas(this.#unscaledCanvas, width, height);
    this.#unscaledCanvas.getContext("2d", { alpha: false })?.putImageData(picture, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#unscaledCanvas, 0, 0, canvas.width, canvas.height);
  }

  update(view: View): void {
    this.element.ariaLabel = view.title;
    // With a menu open, Tab goes straight to its items.
    this.element.tabIndex = view.screen === "play" ? 0 : -1;
    this.#hud.replaceChildren();
    const stacks: Record<string, HTMLElement> = {};
    for (const { anchor, role, text, detail, position } of view.lines) {
      if (anchor === "centre" || anchor === "bar") continue;
      const stack = stacks[anchor] ?? appendElement(this.#hud, "div", { className: anchor });
      if (anchor === "at") {
        stack.style.left = `${(100 * position[0]) / view.width}%`;
        stack.style.top = `${(100 * position[1]) / view.height}%`;
      } else {
        stacks[anchor] = stack;
      }
      const line = appendElement(stack, "p", { className: role, textContent: text });
      appendElement(line, "b", { textContent: detail && ` ${detail}` });
    }
  }
}
