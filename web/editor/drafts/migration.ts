/** Imports the drafts of release 0.1.0, which stored one in each storage. The two can differ. */

import { formatKey, LEGACY_KEY, parseRecord, serializeRecord } from "./format";
import { sharedStorage, tabStorage, type WebStorage } from "./web-storage";

/** This plus a value's hash marks the value as imported. Other tabs may hold the same value. */
const MARKER_PREFIX = "raycade.2.imported.";

/** 64-bit FNV-1a, over code points. */
function computeHash(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** Imports the legacy value in `source`, if any. Returns the key of the resulting draft. */
function migrateValue(source: WebStorage): string | undefined {
  const legacyValue = source.read(LEGACY_KEY);
  if (legacyValue === undefined) return undefined;
  const record = parseRecord({ key: LEGACY_KEY, value: legacyValue });
  // The list of drafts shows a damaged value of `localStorage` under its own key.
  const isAlsoShared = legacyValue === sharedStorage.read(LEGACY_KEY);
  if (!record && isAlsoShared) return undefined;

  // Tabs that import the same value at the same time write the same key.
  const hash = computeHash(legacyValue);
  const key = formatKey(hash, "imported");
  if (sharedStorage.read(MARKER_PREFIX + hash) === undefined) {
    const value = record ? serializeRecord(record) : legacyValue;
    if (!sharedStorage.write(key, value)) sharedStorage.write(MARKER_PREFIX + hash, "");
    else if (isAlsoShared) return LEGACY_KEY;
    else if (!record || tabStorage.write(key, value)) return undefined;
  }
  if (record) source.remove(LEGACY_KEY);
  return key;
}

/**
 * Returns the key of this tab's imported draft, if any. While writes to `localStorage` fail, its
 * value stays under `LEGACY_KEY`, and this tab's becomes an unsaved draft in `sessionStorage`.
 */
export function migrateLegacyDrafts(): string | undefined {
  migrateValue(sharedStorage);
  return migrateValue(tabStorage);
}
