/** This much of any file is enough for the core to find it past its 4 MB limit, at two bytes a character. */
const MOST_BYTES = 9 << 20;

/** `readAsText` follows a byte order mark, UTF-16's included, which `Blob.text` does not. */
export function readText(file: Blob, mostBytes = MOST_BYTES): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, mostBytes, file.type));
  });
}

let lastInput: HTMLInputElement | undefined;

/** The input is in the document meanwhile, since iOS may collect one that is not. */
function choose(multiple: boolean, use: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  // Not every browser says when the user cancels.
  lastInput?.remove();
  lastInput = input;
  input.style.display = "none";
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    use([...(input.files ?? [])]);
  };
  document.body.append(input);
  input.click();
}

/** Asks the user for a file. */
export function chooseFile(use: (file: File) => void): void {
  choose(false, ([file]) => file && use(file));
}

export function chooseFiles(use: (files: File[]) => void): void {
  choose(true, use);
}
