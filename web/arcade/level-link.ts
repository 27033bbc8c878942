/** Encodes a level in a URL fragment, as zlib in base64url. A fragment stays in the browser. */

const PREFIX = "#level=";
export const MAX_LEVEL_BYTES = 4 << 20;
export const LEVEL_SIZE_MESSAGE = `A level is at most ${MAX_LEVEL_BYTES >> 20} MiB.`;
const CORRUPT_LINK_MESSAGE =
  "This link is damaged or cut short. Ask for it again, or for the level's file.";

export async function encodeLevel(level: string): Promise<string> {
  const stream = new Blob([level]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function hasLevel(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** Throws if `fragment` is corrupt. Stops at `MAX_LEVEL_BYTES`, to reject a decompression bomb. */
export async function decodeLevel(fragment: string): Promise<Blob> {
  let byteCount = 0;
  const sizeLimiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      byteCount += chunk.length;
      if (byteCount > MAX_LEVEL_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const text = await new Response(stream.pipeThrough(sizeLimiter)).text();
    // The level parser reports U+FFFD as a wrong file encoding, but a link is always UTF-8.
    return new Blob([text.replaceAll("\ufffd", "?")]);
  } catch {
    if (byteCount > MAX_LEVEL_BYTES) throw new Error(LEVEL_SIZE_MESSAGE);
    throw new Error(CORRUPT_LINK_MESSAGE);
  }
}
