/** Moves the keyboard's focus between the sheet and the field that stands on it. `within` is any part of the editor. */

function sheetNear(within: Element): HTMLElement | undefined {
  return within.closest(".frame")?.querySelector<HTMLElement>(".drawn-on") ?? undefined;
}

export function numberFieldNear(within: Element): HTMLInputElement | undefined {
  return sheetNear(within)?.querySelector("input") ?? undefined;
}

/** With the focus on the sheet itself, the keys act on whatever is picked. */
export function focusSheet(within: Element): void {
  sheetNear(within)?.focus({ preventScroll: true });
}

export function focusNumber(within: Element): void {
  const field = numberFieldNear(within);
  field?.focus({ preventScroll: true });
  field?.select();
}

/** A minus sign counts, so that "-3" is refused and is not taken for 3. */
export function beginsNumber({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return /^[\d.-]$/.test(key) && !ctrlKey && !metaKey;
}
