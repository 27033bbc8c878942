/** Receives and decodes local files. */

const MAX_FILE_MEBIBYTES = 64;

/** Decodes `file`. Unlike `Blob.text`, `FileReader` honours a UTF-16 byte-order mark. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_MEBIBYTES << 20) {
      throw new Error(`A file is at most ${MAX_FILE_MEBIBYTES} MiB.`);
    }
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Calls `onFile` with each file that is selected in `picker` or dropped on the page. */
export function listenForFiles(picker: HTMLInputElement, onFile: (file: File) => void): void {
  picker.onchange = () => {
    for (const file of picker.files ?? []) onFile(file);
    // Otherwise selecting the same file again would not fire `change`.
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onFile(file);
  });
}
