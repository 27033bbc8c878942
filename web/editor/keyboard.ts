/** Reads letter keys and shortcuts, also on layouts without Latin letters. */

/**
 * Returns `event.key`. For a character of another script, such as Cyrillic, returns the letter at
 * that position on a US layout. Latin layouts keep their own letters, as browser shortcuts do.
 */
export function getLatinKey({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (!isOtherScript || !letter) return key;
  return key === key.toLowerCase() ? letter.toLowerCase() : letter;
}

export function getShortcut(event: KeyboardEvent): "undo" | "redo" | "save" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  switch (getLatinKey(event).toLowerCase()) {
    case "z":
      return event.shiftKey ? "redo" : "undo";
    case "y":
      return "redo";
    case "s":
      return "save";
    default:
      return undefined;
  }
}
