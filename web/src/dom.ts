/** DOM helpers. None parses markup, so text from a level cannot inject HTML. */

/** Creates an element with `properties`, and appends it to `parent`. */
export function appendElement<Tag extends keyof HTMLElementTagNameMap>(
  parent: ParentNode,
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** Writes `text` only if it differs, so that a screen reader does not announce it again. */
export function setText(element: Element | null | undefined, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}
