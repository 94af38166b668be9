// From www/lessons/ to the data that the app shows. docs/teaching.md describes the files.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { root } from "../shell.mjs";
import { visibleEntries } from "./files.mjs";

/** @typedef {import("../../www/src/app/lesson/content.ts").Part} Part */
/** @typedef {import("../../www/src/app/lesson/content.ts").Text} Text */

export const lessonFolder = join(root, "www", "lessons");

/**
 * @param {import("marked").Token} token
 * @param {(name: string) => string} read gives a file of the lesson's folder
 * @returns {Part}
 */
function partOf(token, read) {
  if (token.type === "heading" && token.depth === 3) {
    return { kind: "question", html: marked.parseInline(token.text, { async: false }) };
  }
  if (token.type !== "code") return { kind: "text", html: marked.parser([token]) };
  const [kind, ...words] = `${token.lang ?? ""}`.split(/\s+/);
  if (kind !== "figure") return { kind: "code", text: words[0] ? read(words[0]) : token.text };
  const pairs = words.map((word) => word.split("=")).map(([name, value = "1"]) => [name, value]);
  return { kind: "figure", link: { puzzle: token.text || undefined, keys: Object.fromEntries(pairs) } };
}

/**
 * @param {string} folder
 * @param {string} file
 * @returns {Text}
 */
function textOf(folder, file) {
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name), "utf8");
  const facts = JSON.parse(read("facts.json"));
  const markdown = read(file).replace(/\{(\w+)\}/g, (_, name) => {
    if (!Object.hasOwn(facts, name))
      throw new Error(`${join(folder, file)} uses {${name}}, which facts.json lacks.`);
    return facts[name].value.toLocaleString("en");
  });
  const [title, summary, ...tokens] = marked.lexer(markdown).filter(({ type }) => type !== "space");
  const plain = (/** @type {import("marked").Token | undefined} */ token) =>
    token && "text" in token ? token.text.replaceAll("\\*", "*") : "";
  /** @type {{ title: string, parts: Part[] }[]} */
  const sections = [];
  for (const token of tokens) {
    if (token.type === "heading" && token.depth === 2) sections.push({ title: plain(token), parts: [] });
    else sections.at(-1)?.parts.push(partOf(token, read));
  }
  return { title: plain(title), summary: plain(summary), sections };
}

/**
 * A folder `NUMBER-ID` is a lesson, and each `LANGUAGE.md` in it is one of its texts.
 * @param {string} [parent]
 */
export function readLessons(parent = lessonFolder) {
  const folders = visibleEntries(parent)
    .filter((entry) => !entry.isFile() && /^\d+-/.test(entry.name))
    .map(({ name }) => name)
    .sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10));
  return folders.map((folder) => {
    const path = join(parent, folder);
    const files = visibleEntries(path)
      .map(({ name }) => name)
      .filter((name) => /^[\w-]+\.md$/.test(name));
    const texts = Object.fromEntries(files.map((file) => [file.slice(0, -3), textOf(path, file)]));
    return { id: folder.replace(/^\d+-/, ""), folder, texts };
  });
}
