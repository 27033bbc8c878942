/** The worker that verifies levels, so that a long search does not block the page. */

import { LevelTools } from "./level-tools";

export interface CheckRequest {
  module: WebAssembly.Module;
  text: string;
  effort: number;
}

let toolsPromise: Promise<LevelTools> | undefined;

self.onmessage = ({ data: { module, text, effort } }: MessageEvent<CheckRequest>): void => {
  toolsPromise ??= LevelTools.create(module);
  toolsPromise.then((tools) => postMessage(tools.checkLevel(text, effort))).catch(reportError);
};
