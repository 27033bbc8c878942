/** The game's access to `localStorage`. A failed write is cached until the page closes. */

import type { StorageRequest, StorageResponse } from "../protocol";

const unsavedValues = new Map<string, string | null>();

function readValue(key: string): string | null {
  const value = unsavedValues.get(key);
  try {
    return value === undefined ? localStorage.getItem(key) : value;
  } catch {
    return null;
  }
}

/** Returns whether the write succeeded. A `value` of null removes the key. */
function writeValue(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unsavedValues.delete(key);
    return true;
  } catch {
    unsavedValues.set(key, value);
    return false;
  }
}

export function handleStorageRequest(request: StorageRequest): StorageResponse {
  if (request.type === "read") return { value: readValue(request.key), hasFailed: false };
  return { value: request.value, hasFailed: !writeValue(request.key, request.value) };
}
