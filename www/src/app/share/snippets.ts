import { escapeMarkup } from "../../export/markup";
import { LINK_FLAGS, LINK_VALUES, type Link, writeLink } from "../../model/link";

export function urlOf(base: string, link: Link): string {
  return base + writeLink(link);
}

function href(base: string, link: Link): string {
  return urlOf(base, link).replaceAll("&", "&amp;").replaceAll('"', "%22");
}

/** The whole tag is on one line, which is what Markdown needs to leave it alone. */
export function elementSnippet(base: string, { puzzle = "", keys }: Link): string {
  const values = LINK_VALUES.filter((name) => keys[name]).map(
    (name) => ` ${name}="${escapeMarkup(keys[name] ?? "")}"`,
  );
  const flags = LINK_FLAGS.filter((name) => keys[name]).map((name) => ` ${name}`);
  const script = new URL("fewest.js", base).href;
  return `<script src="${script}"></script>\n<fewest-puzzle puzzle="${escapeMarkup(puzzle.trimEnd())}"${[...values, ...flags].join("")}></fewest-puzzle>`;
}

export function frameSnippet(base: string, link: Link, title: string): string {
  const source = href(base, { ...link, keys: { ...link.keys, embed: "1" } });
  return `<iframe src="${source}" title="${escapeMarkup(title)}" width="100%" height="600" loading="lazy" frameborder="0"></iframe>`;
}

export function imageSnippet(base: string, link: Link, title: string, file: string): string {
  return `<a href="${href(base, link)}"><img src="${file}" alt="${escapeMarkup(title)}" width="480"></a>`;
}

/** Whether an address works only on this computer. */
export function isPrivate(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return !protocol.startsWith("http") || /^(.*\.)?localhost$|^127\.|^\[::1\]$|^0\.0\.0\.0$/.test(hostname);
}
