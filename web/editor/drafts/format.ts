/** The stored form of a draft: JSON, under the key `raycade.2.draft.ID.REVISION`. */

import { createHistoryState, type HistoryState, type Patch, truncateStack } from "./history";
import type { WebStorage } from "./web-storage";

/** Release 0.1.0 stored a JSON array of texts here, from the oldest version to the newest. */
export const LEGACY_KEY = "raycade.1.editor";
const KEY_PREFIX = "raycade.2.draft.";
/** The size limit of each stored stack, in characters. */
const MAX_STORED_STACK_SIZE = 1 << 18;

export interface DraftRecord {
  /** Null until the draft is renamed. The level's name is shown instead. */
  readonly title: string | null;
  /** Whether it is a fork that has not been renamed. */
  readonly isCopy: boolean;
  /** The time of the last edit, in milliseconds since the Unix epoch. */
  readonly updatedAt: number;
  readonly history: HistoryState;
}

export interface StoredValue {
  readonly key: string;
  readonly value: string;
}

export interface Revision extends StoredValue {
  readonly record: DraftRecord;
}

/** `crypto.randomUUID` is absent from a page that is served without TLS. */
export function createId(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] as bigint).toString(36);
}

export function formatKey(draftId: string, revisionId = createId()): string {
  return `${KEY_PREFIX}${draftId}.${revisionId}`;
}

export function parseDraftId(key: string): string | undefined {
  return key.startsWith(KEY_PREFIX) ? key.slice(KEY_PREFIX.length).split(".")[0] : undefined;
}

export function createRecord(versions: readonly string[]): DraftRecord {
  const history = createHistoryState(versions);
  return { title: null, isCopy: false, updatedAt: Date.now(), history };
}

export function serializeRecord(record: DraftRecord): string {
  const history: HistoryState = {
    text: record.history.text,
    undoStack: truncateStack(record.history.undoStack, MAX_STORED_STACK_SIZE),
    redoStack: truncateStack(record.history.redoStack, MAX_STORED_STACK_SIZE),
  };
  return JSON.stringify({ ...record, history });
}

function isPatch(value: unknown): value is Patch {
  if (!Array.isArray(value)) return false;
  return Number.isInteger(value[0]) && Number.isInteger(value[1]) && typeof value[2] === "string";
}

function isRecord(value: unknown): value is DraftRecord {
  const { title, isCopy, updatedAt, history } = (value ?? {}) as Partial<DraftRecord>;
  const stacks = [history?.undoStack, history?.redoStack];
  return (
    (title === null || typeof title === "string") &&
    typeof isCopy === "boolean" &&
    typeof updatedAt === "number" &&
    !Number.isNaN(new Date(updatedAt).getTime()) &&
    typeof history?.text === "string" &&
    stacks.every((stack) => Array.isArray(stack) && stack.every(isPatch))
  );
}

function isVersionList(value: unknown): value is string[] {
  return Array.isArray(value) && value.length > 0 && value.every((v) => typeof v === "string");
}

/** Returns `undefined` if `value` is damaged. */
export function parseRecord({ key, value }: StoredValue): DraftRecord | undefined {
  let json: unknown;
  try {
    json = JSON.parse(value);
  } catch {
    return undefined;
  }
  if (key === LEGACY_KEY) return isVersionList(json) ? createRecord(json) : undefined;
  return isRecord(json) ? json : undefined;
}

/** Reads the drafts in `storage` whose keys pass `filter`, with the last edited first. */
export function readRevisions(
  storage: WebStorage,
  filter = (key: string) => key === LEGACY_KEY || key.startsWith(KEY_PREFIX),
): { revisions: Revision[]; damagedValues: StoredValue[] } {
  const revisions: Revision[] = [];
  const damagedValues: StoredValue[] = [];
  for (const key of storage.listKeys().filter(filter).sort()) {
    const value = storage.read(key);
    if (value === undefined) continue;
    const record = parseRecord({ key, value });
    if (record) revisions.push({ key, value, record });
    else damagedValues.push({ key, value });
  }
  revisions.sort((a, b) => b.record.updatedAt - a.record.updatedAt);
  return { revisions, damagedValues };
}
