/**
 * An element's properties. React and Vue set these in place of attributes, so each one writes its attribute
 * and reads it back, and the two cannot disagree.
 */

export const TEXTS = [
  "puzzle",
  "preset",
  "figure",
  "mode",
  "exercise",
  "algorithm",
  "heuristic",
  "variant",
  "ties",
  "range",
  "stops",
  "group",
  "race",
  "controls",
  "theme",
] as const;
export const NUMBERS = ["weight", "speed"] as const;
export const FLAGS = ["autoplay", "loop", "challenge"] as const;

/** `null`, `undefined` and `false` stand for no attribute, and `true` for an empty one. */
export function attributeText(value: unknown): string | null {
  if (value === null || value === undefined || value === false) return null;
  return value === true ? "" : `${value}`;
}

export function writeAttribute(element: Element, name: string, text: string | null): void {
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

function reflect(
  prototype: Element,
  name: string,
  read: (text: string | null) => unknown,
  write = attributeText,
): void {
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(this: Element): unknown {
      return read(this.getAttribute(name));
    },
    set(this: Element, value: unknown): void {
      const text = write(value);
      // Setting an attribute overrules the reader, and a framework may repeat its values at every render.
      if (!Object.is(read(text), read(this.getAttribute(name)))) writeAttribute(this, name, text);
    },
  });
}

export function defineProperties(prototype: Element): void {
  for (const name of TEXTS) reflect(prototype, name, (text) => text);
  for (const name of NUMBERS) reflect(prototype, name, (text) => (text === null ? null : Number(text)));
  for (const name of FLAGS) {
    const write = (value: unknown): string | null => (value || value === "" ? "" : null);
    reflect(prototype, name, (text) => text !== null, write);
  }
}

/** A property that was set before the script loaded lies on the element itself, where it hides the real one. */
export function adoptProperties(element: Element, names: readonly string[]): void {
  for (const name of names.filter((name) => Object.hasOwn(element, name))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
