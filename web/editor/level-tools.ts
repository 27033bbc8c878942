/** The Rust level parser, editor and checker. `crates/web/src/editor.rs` is the Rust side. */

import type { CheckReport, GameEntry, LevelEdit, ParsedLevel } from "../src/protocol";
import { WasmInstance } from "../src/wasm/instance";

export class LevelTools {
  #wasm: WasmInstance;

  /** `module` is `full.wasm`. */
  static async create(module: WebAssembly.Module): Promise<LevelTools> {
    return new LevelTools(await WasmInstance.create(module));
  }

  private constructor(wasm: WasmInstance) {
    this.#wasm = wasm;
  }

  listGames(): GameEntry[] {
    return this.#wasm.sendEditorRequest<"listGames">("listGames").games;
  }

  /** Returns the text of a new level of `game`, or of the first game if it is null. */
  createTemplate(game: string | null): string {
    return this.editLevel("", { new: { game } }).text;
  }

  parseLevel(text: string): ParsedLevel {
    return this.editLevel(text, "none");
  }

  editLevel(text: string, edit: LevelEdit): ParsedLevel {
    return this.#wasm.sendEditorRequest<"edit">({ edit: { text, edit } }).document;
  }

  checkLevel(text: string, effort: number): CheckReport | null {
    return this.#wasm.sendEditorRequest<"check">({ check: { text, effort } }).report;
  }
}
