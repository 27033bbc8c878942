/** The buttons that are visible on every screen. */

import { appendElement } from "../dom";
import type { SendInput } from "../input/send-input";
import type { View } from "../protocol";

export class Toolbar {
  #element: HTMLElement;
  #send: SendInput;
  #frame: HTMLElement;

  /** `frame` is the element that goes full screen. */
  constructor(parent: HTMLElement, frame: HTMLElement, send: SendInput) {
    this.#element = appendElement(parent, "div", { className: "toolbar" });
    this.#send = send;
    this.#frame = frame;
  }

  update(view: View): void {
    if (!this.#element.firstChild) {
      for (const { name, label } of view.toolbarButtons) {
        this.#addButton(name, label, () => this.#send({ button: { name, isDown: true } }));
      }
      this.#addButton("full-screen", "Full screen", () => this.#toggleFullScreen());
    }
    this.#element.querySelector(".mute")?.setAttribute("aria-pressed", `${view.isMuted}`);
  }

  #addButton(className: string, title: string, onclick: () => void): void {
    const button = appendElement(this.#element, "button", { className, title, onclick });
    appendElement(button, "i");
    appendElement(button, "span", { textContent: title });
  }

  #toggleFullScreen(): void {
    // An iPhone has no Fullscreen API for elements, so the frame fills the window instead.
    if (!document.fullscreenEnabled) this.#frame.classList.toggle("maximized");
    else if (document.fullscreenElement) document.exitFullscreen();
    else this.#frame.requestFullscreen();
  }
}
