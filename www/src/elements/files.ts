import { message } from "../i18n/messages";
import type { Workspace } from "../model/workspace";

/** Enough of any file for the core to find it past its 4 MB limit, at two bytes a character. */
const MOST_BYTES = 9 << 20;

/** `readAsText` follows a byte order mark, UTF-16's included, which `Blob.text` does not. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file.slice(0, MOST_BYTES, file.type));
  });
}

/** Loads a file's puzzles. Returns whether they could be read. */
export async function openFile(workspace: Workspace, file: File): Promise<boolean> {
  try {
    return workspace.load(await readText(file));
  } catch {
    workspace.refuse(message("unreadable-file", file.name));
    return false;
  }
}

/** Asks the user for a file. */
export function chooseFile(use: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}
