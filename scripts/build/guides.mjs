// From docs/guides/ to the HTML that the app shows, and the pictures that go with it.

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

/** The title, the worked example, the picture's alternative text, and the rest. */
const PARTS = /^# (.+?)\n(.*?)\n!\[(.+?)\]\(.+?\)\n(.*)$/s;

/**
 * The app's own address for a link of a guide.
 * @param {string} href
 */
function addressOf(href) {
  const id = GUIDE_IDS.find((one) => href === `${one}.md`);
  if (!id) throw new Error(`Above its last line, a guide may link only to other guides, not to "${href}".`);
  return `#v=1&guide=${id}`;
}

/** @param {string} markdown */
function htmlOf(markdown) {
  const tokens = marked.lexer(markdown);
  marked.walkTokens(tokens, (token) => {
    // The app's name is the page's first heading, and the guide's title is its second.
    if (token.type === "heading") token.depth += 1;
    if (token.type === "link") token.href = addressOf(token.href);
  });
  // A block of code may scroll, so the keyboard must reach it. A link that is printed as code can be followed.
  return marked
    .parser(tokens)
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replace(/<code>(#v=1&amp;[^<]+)<\/code>/g, '<a href="$1">$&</a>');
}

/**
 * @param {string} id
 * @param {string} folder
 * @returns {import("../../www/src/app/guides/content.ts").GuideText}
 */
function textOf(id, folder) {
  const path = join(folder, `${id}.md`);
  const [markdown = ""] = readFileSync(path, "utf8").split(FOOTER);
  const [, title, example = "", caption = "", rest = ""] = PARTS.exec(markdown) ?? [];
  if (!title) throw new Error(`${path} must have a title, an example and a picture, in that order.`);
  return { title, example: htmlOf(example), caption, rest: htmlOf(rest) };
}

/** @type {(id: string, folder: string) => string} */
export const picturePath = (id, folder) => join(folder, "pictures", `${id}.webp`);

/**
 * @template Value
 * @param {(id: string, folder: string) => Value} read
 * @returns {Record<string, Record<string, Value>>} by guide, and then by language
 */
function readEach(read) {
  /** @param {string} id */
  const inEachLanguage = (id) =>
    Object.entries(GUIDE_FOLDERS).map(([lang, folder]) => [lang, read(id, folder)]);
  return Object.fromEntries(GUIDE_IDS.map((id) => [id, Object.fromEntries(inEachLanguage(id))]));
}

export const readGuides = () => readEach(textOf);

export const readGuidePictures = () =>
  readEach((id, folder) => `data:image/webp;base64,${readFileSync(picturePath(id, folder), "base64")}`);
