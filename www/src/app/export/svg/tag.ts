/** Writing SVG as text. */

/** An attribute whose value is `undefined` is left out. */
export type Attributes = Record<string, string | number | undefined>;

/** Characters that XML cannot hold, even as references, become spaces. */
export function xmlSafe(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");
}

export function xmlText(text: string): string {
  return xmlSafe(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A hundredth of a pixel is finer than any screen or printer shows. */
export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

/** One element. Its `content` is markup, so any text in it must have been through `xmlText`. */
export function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? rounded(value) : xmlText(value)}"`;
  });
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}
