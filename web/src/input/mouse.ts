/** Mouse input. During play, a click on the viewport requests pointer lock. */

import type { View } from "../protocol";
import type { SendInput } from "./send-input";

export class MouseInput {
  #viewport: HTMLElement;
  #send: SendInput;
  #view: View | undefined;
  /** Whether the last `pointerdown` was a mouse. In Safari before 18.2, `click` has no type. */
  #isActive = false;

  constructor(layout: HTMLElement, viewport: HTMLElement, send: SendInput) {
    this.#viewport = viewport;
    this.#send = send;
    layout.addEventListener("pointerdown", ({ pointerType }) => {
      this.#isActive = pointerType === "mouse";
    });
    viewport.onclick = () => this.#requestLock();
    // The click that acquires pointer lock is not sent. Any other is sent as a key.
    viewport.onmousedown = ({ button }) => {
      if (!this.#shouldLock || this.#isLocked) {
        send({ keyDown: { code: `Mouse${button}`, isRepeat: false } });
      }
    };
    layout.onmouseup = ({ button }) => send({ keyUp: { code: `Mouse${button}` } });
    layout.oncontextmenu = (event) => event.preventDefault();
    viewport.onmousemove = ({ movementX, movementY }) => {
      if (this.#isLocked) send({ mouseMove: { x: movementX, y: movementY } });
    };
    viewport.onwheel = (event) => {
      if (!this.#isLocked || event.ctrlKey || !event.deltaY) return;
      event.preventDefault();
      const code = event.deltaY < 0 ? "WheelUp" : "WheelDown";
      send({ keyDown: { code, isRepeat: false } });
      send({ keyUp: { code } });
    };
  }

  /** Opens the menu when pointer lock ends, because the browser consumes the Esc key event. */
  watchPointerLock(signal: AbortSignal): void {
    let wasLocked = false;
    const handleChange = (): void => {
      if (wasLocked && this.#shouldLock && document.hasFocus()) {
        this.#send({ button: { name: "menu", isDown: true } });
      }
      wasLocked = this.#isLocked;
    };
    document.addEventListener("pointerlockchange", handleChange, { signal });
  }

  update(view: View): void {
    const hasScreenChanged = this.#view?.screen !== view.screen;
    this.#view = view;
    if (!this.#shouldLock && this.#isLocked) document.exitPointerLock();
    else if (hasScreenChanged) this.#requestLock();
  }

  get #shouldLock(): boolean {
    return this.#view?.screen === "play" && this.#view.hasMouseLook;
  }

  get #isLocked(): boolean {
    return (this.#viewport.getRootNode() as ShadowRoot).pointerLockElement === this.#viewport;
  }

  #requestLock(): void {
    if (!this.#isActive || !this.#shouldLock || this.#isLocked) return;
    // If pointer lock is denied, or unsupported as on an iPad, dragging still turns the camera.
    this.#viewport.requestPointerLock?.()?.catch(() => {});
  }
}
