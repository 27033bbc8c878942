/** Tracks which draft this tab has open, and holds the drafts that could not be saved. */

import { type Conflict, Draft, findRevisions } from "./draft";
import { createRecord, LEGACY_KEY, type Revision, readRevisions, type StoredValue } from "./format";
import { migrateLegacyDrafts } from "./migration";
import { type StorageError, sharedStorage, tabStorage } from "./web-storage";

/** Holds the `restoreKey` of the open draft, in `sessionStorage`. */
const CURRENT_KEY = "raycade.2.current-draft";

/** Returns the revision under `key`, or else the one that has replaced it. */
function findLatestRevision(key: string | undefined): Revision | undefined {
  const revisions = key === undefined ? [] : findRevisions(key);
  return revisions.find((revision) => revision.key === key) ?? revisions[0];
}

export class DraftManager {
  readonly #templateText: string;
  readonly #unsaved = new Set<Draft>();
  #current: Draft;

  /** `templateText` is the level that is open while there are no drafts. */
  constructor(templateText: string) {
    this.#templateText = templateText;
    const migratedKey = migrateLegacyDrafts();
    const currentKey = tabStorage.read(CURRENT_KEY) ?? migratedKey;
    let current: Draft | undefined;
    for (const { key, record } of readRevisions(tabStorage).revisions) {
      if (key === LEGACY_KEY) continue;
      const draft = Draft.createUnsaved(record, key);
      this.#unsaved.add(draft);
      if (key === currentKey) current = draft;
    }
    this.#current = current ?? this.#loadDraft(findLatestRevision(currentKey));
    this.save();
  }

  get current(): Draft {
    return this.#current;
  }

  /** The error of the first draft that could not be saved. */
  get saveError(): StorageError | undefined {
    return [...this.#unsaved][0]?.saveError;
  }

  /** Returns the drafts with the last edited first, and the stored values that cannot be parsed. */
  listDrafts(): { drafts: Draft[]; damagedValues: StoredValue[] } {
    const loaded = new Set(this.#unsaved);
    if (this.#current.baseKey && !this.#current.detectConflict()) loaded.add(this.#current);
    const loadedKeys = new Set([...loaded].map((draft) => draft.baseKey));
    const { revisions, damagedValues } = readRevisions(sharedStorage);
    const stored = revisions.filter(({ key }) => !loadedKeys.has(key)).map(Draft.fromRevision);
    const drafts = [...loaded, ...stored].sort((a, b) => b.record.updatedAt - a.record.updatedAt);
    return { drafts, damagedValues };
  }

  /** Saves every dirty draft. Returns the current draft's conflict, if any. */
  save(): Conflict | undefined {
    let conflict: Conflict | undefined;
    for (const draft of new Set([this.#current, ...this.#unsaved])) {
      const result = draft.save();
      if (draft === this.#current) conflict = result;
      if (draft.saveError) this.#unsaved.add(draft);
      else this.#unsaved.delete(draft);
    }
    const key = this.#current.restoreKey;
    if (key && key !== tabStorage.read(CURRENT_KEY)) tabStorage.write(CURRENT_KEY, key);
    return conflict;
  }

  create(text: string): void {
    this.open(Draft.createUnsaved(createRecord([text])));
  }

  open(draft: Draft): void {
    this.save();
    this.#current = this.#reloadIfChanged(draft);
    this.save();
  }

  rename(draft: Draft, title: string): void {
    const latest = this.#reloadIfChanged(draft);
    latest.rename(title);
    this.#unsaved.add(latest);
    this.save();
  }

  /** Returns false, and deletes nothing, if another tab has changed `draft` since it was listed. */
  delete(draft: Draft): boolean {
    if (!draft.delete()) return false;
    this.#unsaved.delete(draft);
    if (draft === this.#current) this.#current = this.#loadDraft();
    this.save();
    return true;
  }

  deleteDamagedValue({ key, value }: StoredValue): void {
    for (const storage of [sharedStorage, tabStorage]) {
      if (storage.read(key) === value) storage.remove(key);
    }
    this.save();
  }

  /** Returns the latest revision of `draft`, if another tab has changed it since it was listed. */
  #reloadIfChanged(draft: Draft): Draft {
    if (draft.isDirty || draft.detectConflict() !== "changed") return draft;
    const revision = findLatestRevision(draft.baseKey);
    return revision ? Draft.fromRevision(revision) : draft;
  }

  /** With no `revision`, loads the last edited draft, or else the template. */
  #loadDraft(revision?: Revision): Draft {
    if (revision) return Draft.fromRevision(revision);
    const [unsaved] = this.#unsaved;
    if (unsaved) return unsaved;
    const [latest] = readRevisions(sharedStorage).revisions;
    return latest ? Draft.fromRevision(latest) : new Draft(createRecord([this.#templateText]));
  }
}
