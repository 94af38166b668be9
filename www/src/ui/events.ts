/** Questions about the DOM's events. */

/** Keeps a used key from scrolling the page or turning a slide. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function beganIn(event: Event, selector: string): boolean {
  const [origin] = event.composedPath();
  return origin instanceof Element && origin.matches(selector);
}

/** Whether the event began in a control that has its own undo and paste. */
export function isTyping(event: Event): boolean {
  return beganIn(
    event,
    "textarea, input:not([type=range], [type=checkbox]), [contenteditable], [contenteditable] *",
  );
}

/** Whether the event began in a control that has its own use for letters and arrow keys. */
export function isInField(event: Event): boolean {
  return isTyping(event) || beganIn(event, "select");
}

/** Whether a key belongs to an input method. Safari does not say so of the key that ends a composition, except by its code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
