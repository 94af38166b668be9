/** Whether text is a state that can be opened. */
export function isWork(text: string): boolean {
  return text.startsWith("{");
}
