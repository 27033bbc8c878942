/** Browsers fire no `click` for a tap during another touch, such as one on the virtual stick. */

/** Clicks a button in `root` on such a tap. Touch controls track pointers, so they are excluded. */
export function clickOnMultiTouch(root: HTMLElement): void {
  let isMultiTouch = false;
  const updateMultiTouch = ({ touches }: TouchEvent): void => {
    isMultiTouch = touches.length > 1;
  };
  root.addEventListener("touchstart", updateMultiTouch, { passive: true });
  root.addEventListener("touchend", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("button:not(.touch-controls *)");
    // An event that cannot be cancelled ends a scroll or a pinch.
    if (!isMultiTouch || !button || !event.cancelable) return;
    const shadowRoot = root.getRootNode() as ShadowRoot;
    const isOnButton = ({ clientX, clientY }: Touch): boolean =>
      button.contains(shadowRoot.elementFromPoint(clientX, clientY));
    if (![...event.changedTouches].some(isOnButton)) return;
    event.preventDefault();
    button.click();
  });
}
