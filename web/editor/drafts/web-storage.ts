/** `localStorage` and `sessionStorage` without exceptions. Even reading either global can throw. */

export type StorageError = "full" | "unavailable";

class WebStorage {
  readonly #name: "localStorage" | "sessionStorage";

  constructor(name: "localStorage" | "sessionStorage") {
    this.#name = name;
  }

  listKeys(): string[] {
    return this.#tryAccess((storage) => Object.keys(storage)) ?? [];
  }

  read(key: string): string | undefined {
    return this.#tryAccess((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Returns `undefined` on success. */
  write(key: string, value: string): StorageError | undefined {
    try {
      window[this.#name].setItem(key, value);
      return undefined;
    } catch (error) {
      return (error as Error).name === "QuotaExceededError" ? "full" : "unavailable";
    }
  }

  remove(key: string): void {
    this.#tryAccess((storage) => storage.removeItem(key));
  }

  #tryAccess<Result>(access: (storage: Storage) => Result): Result | undefined {
    try {
      return access(window[this.#name]);
    } catch {
      return undefined;
    }
  }
}

export type { WebStorage };
export const sharedStorage = new WebStorage("localStorage");
export const tabStorage = new WebStorage("sessionStorage");
