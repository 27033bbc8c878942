/** Shows which draft is open, and whether it is saved. */

import { setText } from "../../src/dom";
import type { ParsedLevel } from "../../src/protocol";
import { getElement } from "../elements";
import { formatTitle } from "./dialog";
import type { Conflict } from "./draft";
import type { DraftManager } from "./manager";
import type { StorageError } from "./web-storage";

const STORAGE_WARNINGS: Record<StorageError, string> = {
  full: "Not saved: this browser's storage is full. Delete a draft, or press Save to download a file.",
  unavailable: "Not saved: this browser blocks storage. Press Save to download a file.",
};
const CONFLICT_WARNINGS: Record<Conflict, string> = {
  changed: "Another tab has changed this draft. An edit here will make a copy.",
  deleted: "Another tab has deleted this draft. An edit here will restore it.",
};
export const CONFLICT_NOTICES: Record<Conflict, string> = {
  changed: "Another tab had changed this draft, so your edit is in a copy. Both are under Drafts.",
  deleted: "Another tab had deleted this draft. Your edit has restored it.",
};

export function showSaveStatus(drafts: DraftManager, level: ParsedLevel): void {
  const { current, saveError } = drafts;
  const conflict = current.detectConflict();
  let warning = conflict ? CONFLICT_WARNINGS[conflict] : "";
  if (saveError) warning = STORAGE_WARNINGS[saveError];
  let state = current.baseKey && !conflict ? "Saved" : "";
  if (current.isDirty) state = current.saveError ? "Not saved" : "Saving…";

  const title = formatTitle(current, level);
  setText(getElement("storage-warning"), warning);
  setText(getElement("draft-warning"), saveError ? warning : "");
  setText(getElement("draft-title"), title);
  setText(getElement("save-state"), state);
  getElement("save-state").dataset.state = state;
  document.title = `${title} – Raycade level editor`;
}
