/** The Share button. */

const STATUS_MILLISECONDS = 4000;

let statusTimer = 0;

/** Shares `url` by the Web Share API, or else the clipboard, or else a field in `status`. */
export async function shareLink(url: string, status: HTMLElement): Promise<void> {
  clearTimeout(statusTimer);
  status.replaceChildren();
  try {
    await navigator.share({ title: document.title, url });
    return;
  } catch (error) {
    // `AbortError` means that the user cancelled. Any other means that sharing is unavailable.
    if ((error as Error).name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(url);
    status.textContent = "The link has been copied.";
    statusTimer = setTimeout(() => status.replaceChildren(), STATUS_MILLISECONDS);
  } catch {
    const field = Object.assign(document.createElement("input"), {
      value: url,
      readOnly: true,
      ariaLabel: "The link, to copy",
    });
    status.append(field);
    field.focus();
    field.select();
    field.addEventListener("blur", () => (field.hidden = true));
  }
}
