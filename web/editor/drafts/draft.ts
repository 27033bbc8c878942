/**
 * A draft in this tab's memory, and how it is saved.
 *
 * `localStorage` has no lock, so a key is never written twice. A save writes a new revision under a
 * random key, and then removes the revision that it was based on. Two tabs that save at the same
 * instant therefore leave two revisions, and both are listed.
 */

import {
  createId,
  type DraftRecord,
  formatKey,
  parseDraftId,
  type Revision,
  readRevisions,
  serializeRecord,
} from "./format";
import { History } from "./history";
import { type StorageError, sharedStorage, tabStorage } from "./web-storage";

/** What another tab has done to the revision that a draft is based on. */
export type Conflict = "changed" | "deleted";

/** Returns the stored revisions of the draft that `key` belongs to, with the last edited first. */
export function findRevisions(key: string): Revision[] {
  const draftId = parseDraftId(key);
  const isSameDraft = (other: string): boolean =>
    other === key || (draftId !== undefined && parseDraftId(other) === draftId);
  return readRevisions(sharedStorage, isSameDraft).revisions;
}

export class Draft {
  readonly history: History;
  /** The record as it was last loaded or saved. */
  #record: DraftRecord;
  /** The revision in `localStorage` that was last loaded or saved. */
  #base: Revision | undefined;
  #newTitle: string | undefined;
  #isNew = false;
  /** The key in `sessionStorage` that holds the draft while writes to `localStorage` fail. */
  #backupKey = formatKey(createId());
  #saveError: StorageError | undefined;

  /** The draft starts clean, so `save` writes nothing until it is changed. */
  constructor(record: DraftRecord) {
    this.#record = record;
    this.history = new History(record.history);
  }

  static fromRevision(revision: Revision): Draft {
    const draft = new Draft(revision.record);
    draft.#base = revision;
    return draft;
  }

  /** The draft starts dirty, so the next `save` writes it. */
  static createUnsaved(record: DraftRecord, backupKey?: string): Draft {
    const draft = new Draft(record);
    draft.#isNew = true;
    if (backupKey) draft.#backupKey = backupKey;
    return draft;
  }

  get baseKey(): string | undefined {
    return this.#base?.key;
  }

  /** The storage key from which to restore the draft after a reload. */
  get restoreKey(): string | undefined {
    return this.#saveError ? this.#backupKey : this.baseKey;
  }

  get saveError(): StorageError | undefined {
    return this.#saveError;
  }

  get isDirty(): boolean {
    return this.#isNew || this.#newTitle !== undefined || this.#isEdited;
  }

  get #isEdited(): boolean {
    return this.history.state !== this.#record.history;
  }

  get record(): DraftRecord {
    const { title, isCopy, updatedAt } = this.#record;
    return {
      // An empty title restores the default.
      title: this.#newTitle === undefined ? title : this.#newTitle || null,
      isCopy: isCopy && this.#newTitle === undefined,
      updatedAt: this.#isEdited ? Date.now() : updatedAt,
      history: this.history.state,
    };
  }

  rename(title: string): void {
    this.#newTitle = title;
  }

  /** A rename in another tab is not a conflict: the renamed revision becomes the base. */
  detectConflict(): Conflict | undefined {
    const base = this.#base;
    if (!base || sharedStorage.read(base.key) === base.value) return undefined;
    const successors = findRevisions(base.key);
    const renamed = successors.find(({ record }) => {
      const { title, isCopy } = record;
      return serializeRecord({ ...base.record, title, isCopy }) === serializeRecord(record);
    });
    if (!renamed) {
      return successors.length || sharedStorage.read(base.key) ? "changed" : "deleted";
    }
    this.#base = renamed;
    this.#record = { ...renamed.record, history: this.#record.history };
    return undefined;
  }

  /** Writes a revision if the draft is dirty. Returns the conflict that it resolved, if any. */
  save(): Conflict | undefined {
    if (!this.isDirty) {
      this.#clearBackup();
      return undefined;
    }
    const conflict = this.detectConflict();
    const isFork = conflict === "changed";
    const record = isFork ? { ...this.record, isCopy: true } : this.record;
    const draftId = this.#base && !isFork ? parseDraftId(this.#base.key) : undefined;
    const [key, value] = [formatKey(draftId ?? createId()), serializeRecord(record)];
    this.#saveError = sharedStorage.write(key, value);
    if (this.#saveError) {
      tabStorage.write(this.#backupKey, value);
      return undefined;
    }
    if (this.#base && !conflict) sharedStorage.remove(this.#base.key);
    this.#clearBackup();
    this.#base = { key, value, record };
    this.#record = record;
    this.#newTitle = undefined;
    this.#isNew = false;
    return conflict;
  }

  /** Returns false, and deletes nothing, if another tab has changed the saved draft. */
  delete(): boolean {
    const conflict = this.detectConflict();
    if (conflict === "changed" && !this.isDirty) return false;
    if (this.#base && !conflict) sharedStorage.remove(this.#base.key);
    this.#clearBackup();
    return true;
  }

  #clearBackup(): void {
    tabStorage.remove(this.#backupKey);
    this.#saveError = undefined;
  }
}
