/** A wasm instance and its JSON channel. `crates/web/src/exports.rs` is the Rust side. */

import type { EditorRequest, EditorResponse, Message, Request, StorageRequest } from "../protocol";
import { handleStorageRequest } from "./storage";

interface Exports {
  memory: WebAssembly.Memory;
  allocate_buffer(length: number): number;
  get_buffer_address(): number;
  handle_request(): number;
  /** Exported only by `full.wasm`. */
  handle_editor_request(): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** `serde_json` rejects a string with an unpaired surrogate. */
function replaceLoneSurrogates(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}

export class WasmInstance {
  readonly #exports: Exports;

  static async create(module: WebAssembly.Module): Promise<WasmInstance> {
    if (!WebAssembly.Module.exports(module).some(({ name }) => name === "handle_request")) {
      throw new Error("The wasm file and raycade.js are from different releases of Raycade.");
    }
    const host = {
      handle_storage_request(length: number): void {
        wasm.#writeBuffer(handleStorageRequest(wasm.#readBuffer<StorageRequest>(length)));
      },
    };
    const wasm: WasmInstance = new WasmInstance(await WebAssembly.instantiate(module, { host }));
    return wasm;
  }

  private constructor(instance: WebAssembly.Instance) {
    this.#exports = instance.exports as unknown as Exports;
  }

  sendRequest(request: Request): Message[] {
    this.#writeBuffer(request);
    return this.#readBuffer(this.#exports.handle_request());
  }

  sendEditorRequest<Type extends EditorResponse["type"]>(
    request: EditorRequest & (Type | Record<Type, unknown>),
  ): EditorResponse & { type: Type } {
    this.#writeBuffer(request);
    return this.#readBuffer(this.#exports.handle_editor_request());
  }

  /** A view of wasm memory. It is valid until the next request, which may grow that memory. */
  getBytes(address: number, length: number): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(this.#exports.memory.buffer, address >>> 0, length);
  }

  /** Like `getBytes`, for `count` samples of type `f32`. */
  getSamples(address: number, count: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.#exports.memory.buffer, address >>> 0, count);
  }

  #writeBuffer(value: unknown): void {
    const bytes = encoder.encode(JSON.stringify(value, replaceLoneSurrogates));
    this.getBytes(this.#exports.allocate_buffer(bytes.length), bytes.length).set(bytes);
  }

  #readBuffer<Value>(length: number): Value {
    return JSON.parse(decoder.decode(this.getBytes(this.#exports.get_buffer_address(), length)));
  }
}
