/** The virtual stick, the touch buttons and drag-to-look. Each control tracks its own pointer. */

import { appendElement } from "../dom";
import type { Button, View } from "../protocol";
import type { SendInput } from "./send-input";

/** The knob's maximum translation, in percent of its own width. */
const MAX_KNOB_OFFSET = 70;

/** On `pointerdown`, `current` and `previous` are the same event. */
type MoveHandler = (current: PointerEvent, previous: PointerEvent) => void;

/** Captures one pointer at a time on `element`, and calls `onMove` until it is released. */
function trackPointer(element: HTMLElement, onMove: MoveHandler, onRelease?: () => void): void {
  let previous: PointerEvent | undefined;
  const handleMove = (event: PointerEvent): void => {
    if (event.pointerId !== previous?.pointerId) return;
    onMove(event, previous);
    previous = event;
  };
  element.onpointerdown = (event) => {
    if (previous) return;
    try {
      element.setPointerCapture(event.pointerId);
    } catch {
      // The pointer is locked. `pointerLockElement` can report that too late to be checked first.
      return;
    }
    previous = event;
    handleMove(event);
  };
  element.onpointermove = handleMove;
  // Otherwise a fast swipe starts a fling, and the browser consumes the next tap to stop it.
  element.addEventListener("touchstart", (event) => {
    if (getComputedStyle(element).touchAction === "none") event.preventDefault();
  });
  element.onlostpointercapture = (event) => {
    if (event.pointerId !== previous?.pointerId) return;
    previous = undefined;
    onRelease?.();
  };
}

export class TouchControls {
  #stick: HTMLElement;
  #buttons: HTMLElement;
  #send: SendInput;
  #buttonsJson = "";

  constructor(parent: HTMLElement, viewport: HTMLElement, send: SendInput) {
    const container = appendElement(parent, "div", { className: "touch-controls" });
    this.#stick = appendElement(container, "div", { className: "stick" });
    this.#buttons = appendElement(container, "div", { className: "buttons" });
    this.#send = send;
    trackPointer(viewport, this.#sendDrag);

    const knob = appendElement(this.#stick, "i");
    // `x` and `y` are in percent of the stick's radius.
    const setOffset = (x: number, y: number): void => {
      const scale = Math.min(1, MAX_KNOB_OFFSET / Math.hypot(x, y));
      knob.style.translate = `${x * scale}% ${y * scale}%`;
      send({ stick: { x, y } });
    };
    const handleMove: MoveHandler = ({ clientX, clientY }) => {
      const { left, top, width } = this.#stick.getBoundingClientRect();
      // A hidden stick has no width, but may still have captured a pointer.
      if (!width) return;
      setOffset(((clientX - left) / width - 0.5) * 200, ((clientY - top) / width - 0.5) * 200);
    };
    trackPointer(this.#stick, handleMove, () => setOffset(0, 0));
  }

  update({ hasStick, touchButtons }: View): void {
    this.#stick.hidden = !hasStick;
    const buttonsJson = JSON.stringify(touchButtons);
    if (this.#buttonsJson === buttonsJson) return;
    this.#buttonsJson = buttonsJson;
    this.#buttons.replaceChildren();
    for (const button of touchButtons) this.#addButton(button);
  }

  #addButton({ name, label }: Button): void {
    const button = appendElement(this.#buttons, "button", { textContent: label, tabIndex: -1 });
    const setPressed = (isDown: boolean): void => {
      button.classList.toggle("pressed", isDown);
      this.#send({ button: { name, isDown } });
    };
    // A pointer that holds a button also turns the camera when it moves.
    const handleMove: MoveHandler = (current, previous) =>
      current === previous ? setPressed(true) : this.#sendDrag(current, previous);
    trackPointer(button, handleMove, () => setPressed(false));
    // A screen reader clicks without a pointer. Safari before 18.2 sets only the click count.
    button.onclick = ({ pointerType, detail }) =>
      (pointerType ?? detail) || [true, false].forEach(setPressed);
  }

  #sendDrag: MoveHandler = (current, previous) => {
    // Rounding the positions instead of their difference preserves sub-pixel movement.
    const getDelta = (axis: "clientX" | "clientY"): number =>
      Math.round(current[axis]) - Math.round(previous[axis]);
    this.#send({ drag: { x: getDelta("clientX"), y: getDelta("clientY") } });
  };
}
