/** Downloads and compiles wasm files. */

const moduleCache = new Map<string, Promise<WebAssembly.Module>>();

/** Throws an error that names `url` if the download fails. */
export async function fetchFile(url: string): Promise<Response> {
  // A strict content security policy forbids fetching even a `data:` URL.
  if (url.startsWith("data:,")) return new Response(decodeURIComponent(url.slice(6)));
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(`Cannot load ${url} (${response?.status ?? "blocked, or no connection"}).`);
  }
  return response;
}

/** Compiles from bytes, because `compileStreaming` rejects a file with the wrong content type. */
async function compileModule(url: string): Promise<WebAssembly.Module> {
  const bytes = await (await fetchFile(url)).arrayBuffer();
  return WebAssembly.compile(bytes).catch(() => {
    throw new Error(
      WebAssembly.validate(bytes)
        ? "This page's content security policy must allow script-src 'wasm-unsafe-eval'."
        : `${url} is not WebAssembly that this browser can run. It needs SIMD.`,
    );
  });
}

/** Each file is compiled once for the whole page. A failure is not cached. */
export function loadModule(url: string): Promise<WebAssembly.Module> {
  const module = moduleCache.get(url) ?? compileModule(url);
  moduleCache.set(url, module);
  module.catch(() => moduleCache.delete(url));
  return module;
}
