/** Some browsers read the blob only after the user has answered a "save as" prompt. */
const KEEP_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
