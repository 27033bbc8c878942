/** Runs the checker worker. Only the result of the latest request is reported. */

import type { CheckReport } from "../src/protocol";
import type { CheckRequest } from "./checker";

/** How long a superseded check may continue before its worker is terminated, in milliseconds. */
const STALE_CHECK_TIMEOUT = 150;

export class CheckerClient {
  #module: WebAssembly.Module;
  #onReport: (report: CheckReport | undefined) => void;
  #worker: Worker | undefined;
  #isBusy = false;
  /** The request that supersedes the running check. */
  #pending: { text: string | undefined; effort: number } | undefined;
  #timer = 0;

  /** `onReport` receives `undefined` if the worker fails. */
  constructor(module: WebAssembly.Module, onReport: (report: CheckReport | undefined) => void) {
    this.#module = module;
    this.#onReport = onReport;
  }

  /** Supersedes any earlier request. If `text` is `undefined`, no new check starts. */
  requestCheck(text: string | undefined, effort = 1): void {
    this.#pending = { text, effort };
    if (!this.#isBusy) this.#startPendingCheck();
    else this.#timer ||= setTimeout(() => this.#restartWorker(), STALE_CHECK_TIMEOUT);
  }

  #startPendingCheck(): void {
    const { text, effort = 1 } = this.#pending ?? {};
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#pending = undefined;
    this.#isBusy = text !== undefined;
    if (text === undefined) return;
    this.#worker ??= Object.assign(new Worker("checker.js", { type: "module" }), {
      onmessage: ({ data }: MessageEvent<CheckReport | null>) => {
        if (!this.#pending) this.#onReport(data ?? undefined);
        this.#startPendingCheck();
      },
      onerror: () => {
        if (!this.#pending) this.#onReport(undefined);
        this.#restartWorker();
      },
    });
    this.#worker.postMessage({ module: this.#module, text, effort } satisfies CheckRequest);
  }

  #restartWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#startPendingCheck();
  }
}
