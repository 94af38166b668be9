// From docs/guides/ to the HTML that the app shows, with the pictures inside it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { root } from "../shell.mjs";

/** The guides, in the order that the app lists them. */
export const GUIDE_IDS = ["solve", "class", "figures", "homework", "heuristics", "command-line"];

/** Where each language has its guides, and their pictures in `pictures/`. */
export const GUIDE_FOLDERS = { en: join(root, "docs/guides"), zh: join(root, "docs/guides/zh") };

/** What follows this line leads to the reference, which the app does not have. */
const FOOTER = "\n---\n";

/**
 * The app's own address for a link of a guide.
 * @param {string} href
 */
function addressOf(href) {
  const id = GUIDE_IDS.find((one) => href === `${one}.md`);
  if (!id) throw new Error(`Above its last line, a guide may link only to other guides, not to "${href}".`);
  return `#v=1&guide=${id}`;
}

/**
 * Tables and blocks of code may scroll, so the keyboard must reach them. A link that is printed as code can be followed.
 * @param {string} html
 */
function withControls(html) {
  return html
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">')
    .replace(/<code>(#v=1&amp;[^<]+)<\/code>/g, '<a href="$1">$&</a>');
}

/**
 * @param {string} folder
 * @param {string} id
 * @returns {import("../../www/src/app/guides/content.ts").GuideText}
 */
function textOf(folder, id) {
  const [markdown = ""] = readFileSync(join(folder, `${id}.md`), "utf8").split(FOOTER);
  const [heading, ...body] = marked.lexer(markdown);
  if (heading?.type !== "heading") throw new Error(`${join(folder, id)}.md must begin with its title.`);
  marked.walkTokens(body, (token) => {
    // The app's name is the page's first heading, and the guide's title is its second.
    if (token.type === "heading") token.depth += 1;
    if (token.type === "link") token.href = addressOf(token.href);
    if (token.type === "image")
      token.href = `data:image/webp;base64,${readFileSync(join(folder, token.href), "base64")}`;
  });
  return { title: heading.text, html: withControls(marked.parser(body)) };
}

export function readGuides() {
  return GUIDE_IDS.map((id) => {
    const texts = Object.entries(GUIDE_FOLDERS).map(([lang, folder]) => [lang, textOf(folder, id)]);
    return { id, texts: Object.fromEntries(texts) };
  });
}
