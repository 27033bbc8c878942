/** The modal list of drafts. */

import { appendElement } from "../../src/dom";
import type { ParsedLevel } from "../../src/protocol";
import { getButton, getElement } from "../elements";
import { downloadText } from "../export";
import type { LevelTools } from "../level-tools";
import type { Draft } from "./draft";
import type { StoredValue } from "./format";
import type { DraftManager } from "./manager";
import { drawThumbnail } from "./thumbnail";

const MAX_TITLE_LENGTH = 80;
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function formatTitle({ record }: Draft, { grid }: ParsedLevel): string {
  return (record.title ?? (grid?.name || "Untitled")) + (record.isCopy ? " (copy)" : "");
}

/** `subject` completes the accessible name, since every item has the same buttons. */
function addButton(parent: Element, text: string, subject: string, onclick: () => void): Element {
  const ariaLabel = `${text} ${subject}`.trim();
  return appendElement(parent, "button", { type: "button", textContent: text, ariaLabel, onclick });
}

export class DraftDialog {
  readonly #dialog = getElement("draft-dialog") as HTMLDialogElement;
  readonly #list = getElement("draft-list");
  readonly #drafts: DraftManager;
  readonly #tools: LevelTools;
  readonly #onChange: () => void;

  /** `onChange` is called after a draft is opened, renamed or deleted. */
  constructor(drafts: DraftManager, tools: LevelTools, onChange: () => void) {
    this.#drafts = drafts;
    this.#tools = tools;
    this.#onChange = onChange;
    getButton("close-drafts").onclick = () => this.close();
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  open(): void {
    getElement("draft-status").textContent = "";
    this.#renderList();
    this.#dialog.showModal();
    this.#list.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  close(): void {
    this.#dialog.close();
  }

  /** Renders another tab's changes, unless that would discard a form that is in use. */
  refresh(): void {
    if (this.isOpen && !this.#list.querySelector("form")) this.#renderList();
  }

  /** Keeps the focus on the button called `focusName`, or else on the item at the same index. */
  #renderList(focusName = document.activeElement?.ariaLabel): void {
    const getItems = (): Element[] => [...this.#list.children];
    const focusIndex = getItems().findIndex((item) => item.contains(document.activeElement));
    const { drafts, damagedValues } = this.#drafts.listDrafts();
    this.#list.replaceChildren();
    for (const draft of drafts) this.#addDraft(draft);
    for (const value of damagedValues) this.#addDamagedValue(value);
    getElement("no-drafts").hidden = this.#list.childElementCount > 0;
    if (focusIndex < 0) return;
    const item = getItems()[focusIndex] ?? this.#list.lastElementChild;
    const buttons = [item, this.#list].flatMap((root) => [
      ...(root?.querySelectorAll("button") ?? []),
    ]);
    const target = buttons.find(({ ariaLabel }) => ariaLabel === focusName) ?? buttons[0];
    (target ?? getButton("close-drafts")).focus();
  }

  #addDraft(draft: Draft): void {
    const level = this.#tools.parseLevel(draft.history.state.text);
    const { grid } = level;
    const title = formatTitle(draft, level);
    const item = appendElement(this.#list, "li");
    const card = addButton(item, "", `Open ${title}`, () => {
      this.#drafts.open(draft);
      this.close();
      this.#onChange();
    });
    card.className = "card";
    const thumbnail = appendElement(card, "canvas");
    if (grid) drawThumbnail(thumbnail, grid);
    appendElement(card, "strong", { textContent: title });

    const game = this.#tools.listGames().find(({ name }) => name === grid?.game);
    const details = appendElement(item, "p", { className: "details" });
    details.id = `draft-details-${this.#list.childElementCount}`;
    card.setAttribute("aria-describedby", details.id);
    const summary = grid ? `${game?.title}, ${grid.width} × ${grid.height} ` : "No grid ";
    appendElement(details, "span", { textContent: summary });
    const status = draft.saveError ? "Not saved" : DATE_FORMAT.format(draft.record.updatedAt);
    const className = draft.saveError ? "error" : "";
    appendElement(details, "span", { className, textContent: status });
    if (draft === this.#drafts.current) card.ariaCurrent = "true";

    const actions = appendElement(item, "div", { className: "group" });
    addButton(actions, "Rename", title, () => this.#showRenameForm(actions, draft, title));
    addButton(actions, "Delete", title, () =>
      this.#showDeleteForm(actions, title, () => this.#drafts.delete(draft)),
    );
  }

  #addDamagedValue(stored: StoredValue): void {
    const title = "Damaged draft";
    const item = appendElement(this.#list, "li", { className: "damaged" });
    appendElement(item, "strong", { className: "error", textContent: title });
    const advice = "It cannot be opened. Download it to recover its text.";
    appendElement(item, "p", { className: "details", textContent: advice });
    const actions = appendElement(item, "div", { className: "group" });
    addButton(actions, "Download", title, () => downloadText(stored.value, "damaged-draft.txt"));
    addButton(actions, "Delete", title, () =>
      this.#showDeleteForm(actions, title, () => {
        this.#drafts.deleteDamagedValue(stored);
        return true;
      }),
    );
  }

  #showRenameForm(actions: HTMLElement, draft: Draft, title: string): void {
    const field = document.createElement("input");
    Object.assign(field, { value: title, maxLength: MAX_TITLE_LENGTH, ariaLabel: "Draft name" });
    this.#showForm(actions, field, "Rename", title, () => {
      if (field.value.trim() !== title) this.#drafts.rename(draft, field.value.trim());
      return this.#drafts.saveError ? "The new name could not be saved." : "Renamed.";
    });
    field.focus();
    field.select();
  }

  #showDeleteForm(actions: HTMLElement, title: string, deleteItem: () => boolean): void {
    const question = document.createElement("p");
    question.textContent = `Delete “${title}”? This cannot be undone.`;
    const form = this.#showForm(actions, question, "Delete", title, () =>
      deleteItem()
        ? `Deleted “${title}”.`
        : `“${title}” has just changed in another tab, so it was not deleted.`,
    );
    Object.assign(form, { role: "group", ariaLabel: question.textContent });
    form.classList.add("destructive");
    form.querySelector<HTMLElement>("[type=button]")?.focus();
  }

  /** Replaces `actions` with a form. `submit` returns the message to announce. */
  #showForm(
    actions: HTMLElement,
    content: HTMLElement,
    label: string,
    title: string,
    submit: () => string,
  ): HTMLElement {
    const form = document.createElement("form");
    const fields = appendElement(form, "div", { className: "group" });
    fields.append(content);
    appendElement(fields, "button", { className: "primary", textContent: label });
    const closeForm = (): void => this.#renderList(`${label} ${title}`);
    addButton(fields, "Cancel", "", closeForm);
    form.onsubmit = (event) => {
      event.preventDefault();
      getElement("draft-status").textContent = submit();
      this.#onChange();
      closeForm();
    };
    form.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      closeForm();
    };
    actions.replaceWith(form);
    return fields;
  }
}
