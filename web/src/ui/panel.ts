/** The menu over the game, or the control bar under it, as DOM text and buttons. */

import { appendElement, setText } from "../dom";
import type { SendInput } from "../input/send-input";
import type { InputEvent, TextAnchor, TextRole, View } from "../protocol";

/** The distance that one key press scrolls a page of text, in CSS pixels. */
const SCROLL_STEP = 60;

export class Panel {
  #element: HTMLElement;
  #viewport: HTMLElement;
  #send: SendInput;
  #anchor: TextAnchor;
  /** The title and row roles. Rows are rebuilt only when it changes, so a click is not lost. */
  #layoutKey = "";
  #rows: HTMLElement[] = [];
  #selectedRow: HTMLElement | undefined;

  /** Shows the lines that have `anchor`: "centre" for a menu, or "bar". */
  constructor(parent: HTMLElement, viewport: HTMLElement, send: SendInput, anchor: TextAnchor) {
    const className = anchor === "bar" ? anchor : "panel";
    this.#element = appendElement(parent, "div", { className, role: "group", hidden: true });
    this.#anchor = anchor;
    this.#viewport = viewport;
    this.#send = send;
  }

  /** The button that should have the focus, if a menu is open. */
  get selectedRow(): HTMLElement | undefined {
    return this.#selectedRow;
  }

  update(view: View): void {
    const lines = view.lines.filter(({ anchor, text }) => anchor === this.#anchor && text);
    const roles = lines.map(({ role }) => role);
    const isBar = this.#anchor === "bar";
    const title = isBar ? "Controls" : (lines[0]?.text ?? "");
    if (this.#layoutKey !== title + roles) {
      this.#layoutKey = title + roles;
      // Removing the focused button would move the focus out of the game.
      if (this.#element.matches(":focus-within")) this.#viewport.focus({ preventScroll: true });
      this.#rebuildRows(roles);
    }
    Object.assign(this.#element, { hidden: !lines.length, ariaLabel: title });
    const previousRow = this.#selectedRow;
    this.#selectedRow = undefined;
    this.#rows.forEach((row, index) => {
      const { text = "", detail = "", isSelected } = lines[index] ?? {};
      setText(row.firstElementChild, text);
      setText(row.lastElementChild, detail);
      row.classList.toggle("digit", /^\d$/.test(text) && !detail);
      row.classList.toggle("selected", !!isSelected);
      if (row instanceof HTMLButtonElement) row.tabIndex = isSelected || isBar ? 0 : -1;
      if (isSelected) this.#selectedRow = row;
    });
    if (previousRow?.isConnected && previousRow !== this.#selectedRow) this.#scrollToSelection();
  }

  /** Scrolls for a key `code` that ends in Up or Down, if the menu has no selection to move. */
  scrollByKey(code: string): void {
    if (this.#element.querySelectorAll(".item").length > 1) return;
    if (code.endsWith("Down")) this.#element.scrollTop += SCROLL_STEP;
    if (code.endsWith("Up")) this.#element.scrollTop -= SCROLL_STEP;
  }

  /** Like `scrollIntoView`, but does not scroll the host page. */
  #scrollToSelection(): void {
    const row = this.#selectedRow?.getBoundingClientRect();
    if (!row) return;
    const { top, bottom } = this.#element.getBoundingClientRect();
    this.#element.scrollTop += Math.max(row.bottom - bottom, 0) + Math.min(row.top - top, 0);
  }

  #rebuildRows(roles: TextRole[]): void {
    this.#element.replaceChildren();
    let itemCount = 0;
    this.#rows = roles.map((role) => {
      const row =
        role === "item" || role === "adjustableItem"
          ? this.#addItem(itemCount++, role === "adjustableItem")
          : appendElement(this.#element, role === "title" ? "h2" : "p", { className: role });
      appendElement(row, "span");
      appendElement(row, "b");
      return row;
    });
  }

  #addItem(index: number, isAdjustable: boolean): HTMLElement {
    const row = appendElement(this.#element, "div", { className: "row" });
    const addButton = (className: string, event: InputEvent, textContent = ""): HTMLElement => {
      const onclick = (): boolean => this.#send(event);
      return appendElement(row, "button", { className, textContent, tabIndex: -1, onclick });
    };
    row.onpointermove = ({ pointerType }) =>
      pointerType === "mouse" && this.#send({ hoverItem: { index } });
    const button = addButton("item", { activateItem: { index } });
    if (isAdjustable) {
      addButton("stepper", { adjustItem: { index, steps: -1 } }, "‹").ariaLabel = "Previous";
      addButton("stepper", { adjustItem: { index, steps: 1 } }, "›").ariaLabel = "Next";
    }
    return button;
  }
}
