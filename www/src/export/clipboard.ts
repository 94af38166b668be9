/** The clipboard API is absent on a classroom's plain-HTTP server, where the copy command still works. */
export function copyText(text: string): Promise<void> | boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  document.addEventListener("copy", fill, { once: true });
  return document.execCommand("copy");
}
