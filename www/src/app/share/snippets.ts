import { LINK_FLAGS, LINK_VALUES, type Link, writeLink } from "../../core/link";
import { escapeMarkup } from "../../ui/markup";

export function urlOf(base: string, link: Link): string {
  return base + writeLink(link);
}

function href(base: string, link: Link): string {
  return urlOf(base, link).replaceAll("&", "&amp;").replaceAll('"', "%22");
}

const VALUES = [...LINK_VALUES, "race"] as const;
/** The element counts a deck's boards, and finds a solution's moves, for itself. */
const ELEMENT_KEYS: readonly string[] = [...VALUES, ...LINK_FLAGS, "boards", "moves"];

/** Whether attributes can say all that a link does. None names a lab, a panel, or a later board of a deck. */
export function fitsElement({ keys }: Link): boolean {
  return Object.entries(keys).every(([name, value]) => !value || ELEMENT_KEYS.includes(name));
}

/** The whole tag is on one line, which is what Markdown needs to leave it alone. */
export function elementSnippet(base: string, { puzzle = "", keys }: Link): string {
  const values = VALUES.filter((name) => keys[name]).map(
    (name) => ` ${name}="${escapeMarkup(keys[name] ?? "")}"`,
  );
  const flags = LINK_FLAGS.filter((name) => keys[name]).map((name) => ` ${name}`);
  const script = new URL("fewest.js", base).href;
  return `<script src="${script}"></script>\n<fewest-puzzle puzzle="${escapeMarkup(puzzle.trimEnd())}"${[...values, ...flags].join("")}></fewest-puzzle>`;
}

export function frameSnippet(base: string, link: Link, title: string): string {
  const source = href(base, { ...link, keys: { ...link.keys, embed: "1" } });
  return `<iframe src="${source}" title="${escapeMarkup(title)}" width="100%" height="${link.keys.figure ? 480 : 600}" loading="lazy" frameborder="0"></iframe>`;
}

export function imageSnippet(base: string, link: Link, title: string, file: string): string {
  return `<a href="${href(base, link)}"><img src="${file}" alt="${escapeMarkup(title)}" width="480"></a>`;
}
