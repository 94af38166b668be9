// From www/lessons/ to the data that the app shows. docs/architecture.md describes the files.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { root } from "../shell.mjs";
import { visibleEntries } from "./files.mjs";

/** @typedef {import("../../www/src/app/lessons/content.ts").Part} Part */
/** @typedef {import("../../www/src/app/lessons/content.ts").Stop} Stop */
/** @typedef {import("../../www/src/app/lessons/content.ts").Text} Text */

export const lessonFolder = join(root, "www", "lessons");

/**
 * @param {string} word
 * @returns {Stop}
 */
function stopOf(word) {
  if (word === "end") return word;
  if (!/^\d+$/.test(word)) throw new Error(`A figure's step is a number or "end", not "${word}".`);
  return Number(word);
}

/**
 * @param {string[]} words each `key=value`, or a flag
 * @param {string} text what is inside the block
 * @param {(name: string) => string} read gives a file of the lesson's folder
 * @returns {Part}
 */
function boardPart(words, text, read) {
  const pairs = words.map((word) => word.split("=")).map(([name, value = "1"]) => [name, value]);
  const { file, step, stops, ...keys } = Object.fromEntries(pairs);
  const board = { puzzle: file ? read(file) : text || undefined, keys };
  if (!keys.figure) return { kind: "exercise", board };
  const chosen = `${stops ?? step ?? 0}`.split(",").map(stopOf);
  return { kind: "figures", boards: [board], opening: stopOf(`${step ?? chosen.at(-1)}`), stops: chosen };
}

/**
 * @param {import("marked").Token} token
 * @param {(name: string) => string} read gives a file of the lesson's folder
 * @returns {Part}
 */
function partOf(token, read) {
  const inline = (/** @type {string} */ text) => marked.parseInline(text, { async: false });
  if (token.type === "heading" && token.depth === 3) return { kind: "question", html: inline(token.text) };
  if (token.type === "blockquote") return { kind: "point", html: inline(token.text) };
  if (token.type === "table") return { kind: "table", html: marked.parser([token]) };
  if (token.type !== "code") return { kind: "text", html: marked.parser([token]) };
  const words = `${token.lang ?? ""}`.split(/\s+/);
  const [kind = "", file] = words;
  if (/^(figure|exercise)=/.test(kind)) return boardPart(words, token.text, read);
  return file ? { kind: "program", text: read(file) } : { kind: "code", text: token.text };
}

/**
 * A figure that comes straight after another stands beside it, and shares its stops.
 * @param {Part[]} parts
 * @param {Part} part
 */
function append(parts, part) {
  const last = parts.at(-1);
  if (part.kind === "figures" && last?.kind === "figures")
    parts[parts.length - 1] = { ...last, boards: [...last.boards, ...part.boards] };
  else parts.push(part);
}

/**
 * A task list straight after a question gives its choices, with the right one ticked.
 * @param {Part[]} parts
 * @param {import("marked").Token} token
 * @returns {boolean} whether the token was such a list
 */
function takeChoices(parts, token) {
  const last = parts.at(-1);
  if (last?.kind !== "question" || token.type !== "list") return false;
  /** @type {import("marked").Tokens.ListItem[]} */
  const items = token.items;
  const choices = items.map(({ text, checked }) => ({ text, isRight: checked === true }));
  if (choices.length < 2 || choices.filter(({ isRight }) => isRight).length !== 1)
    throw new Error(`"${last.html}" needs two choices or more, and a tick on just one.`);
  parts[parts.length - 1] = { ...last, choices };
  return true;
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
    const parts = sections.at(-1)?.parts ?? [];
    if (token.type === "heading" && token.depth === 2) sections.push({ title: plain(token), parts: [] });
    else if (!takeChoices(parts, token)) append(parts, partOf(token, read));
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
