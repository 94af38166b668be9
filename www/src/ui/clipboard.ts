/** The clipboard API is absent on a classroom's plain-HTTP server, where the copy command still works. */
function copyByCommand(text: string): boolean {
  let filled = false;
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    filled = event.clipboardData !== null;
  };
  document.addEventListener("copy", fill);
  const ran = document.execCommand("copy");
  // A refused command fires no event, and the listener would take over the user's next copy.
  document.removeEventListener("copy", fill);
  return ran && filled;
}

/** Whether the text is now on the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  if (!navigator.clipboard) return copyByCommand(text);
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => copyByCommand(text),
  );
}
