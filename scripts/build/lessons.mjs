// From www/lessons/ to the data that the app shows. www/lessons/README.md describes the files.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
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
  return { kind: "figures", boards: [board], readingStop: stopOf(`${step ?? chosen.at(-1)}`), stops: chosen };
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
 * The words of a heading or a paragraph that is shown as plain text.
 * @param {import("marked").Token | undefined} token
 */
function plain(token) {
  return token && "text" in token ? token.text.replaceAll("\\*", "*") : "";
}

/**
 * The title and the summary with which every file begins, and the blocks that follow them.
 * @param {string} markdown
 */
function blocksOf(markdown) {
  const [title, summary, ...blocks] = marked.lexer(markdown).filter(({ type }) => type !== "space");
  return { heading: { title: plain(title), summary: plain(summary) }, blocks };
}

/**
 * @param {string} folder
 * @param {string} file
 * @returns {Text}
 */
function lessonText(folder, file) {
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name), "utf8");
  const facts = JSON.parse(read("facts.json"));
  const markdown = read(file).replace(/\{(\w+)\}/g, (_, name) => {
    if (!Object.hasOwn(facts, name))
      throw new Error(`${join(folder, file)} uses {${name}}, which facts.json lacks.`);
    return facts[name].value.toLocaleString("en");
  });
  const { heading, blocks } = blocksOf(markdown);
  /** @type {Part[]} */
  const beforeSections = [];
  /** @type {{ title: string, parts: Part[] }[]} */
  const sections = [];
  for (const token of blocks) {
    const parts = sections.at(-1)?.parts ?? beforeSections;
    if (token.type === "heading" && token.depth === 2) sections.push({ title: plain(token), parts: [] });
    else if (!takeChoices(parts, token)) append(parts, partOf(token, read));
  }
  const [cover] = beforeSections;
  if (beforeSections.length !== 1 || cover?.kind !== "figures" || cover.boards.length !== 1)
    throw new Error(
      `${join(folder, file)} needs one figure, and nothing else, between its summary and its first section.`,
    );
  return { ...heading, cover, sections };
}

/**
 * The folders called `NUMBER-ID`, in the order of their numbers.
 * @param {string} parent
 */
function numberedFolders(parent) {
  return visibleEntries(parent)
    .filter((entry) => !entry.isFile() && /^\d+-/.test(entry.name))
    .map(({ name }) => name)
    .sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10))
    .map((name) => ({ id: name.replace(/^\d+-/, ""), path: join(parent, name) }));
}

/**
 * Reads each `LANGUAGE.md` of a folder, and gives the results by language.
 * @template T
 * @param {string} folder
 * @param {(file: string) => T} read
 */
function inEachLanguage(folder, read) {
  const files = visibleEntries(folder)
    .map(({ name }) => name)
    .filter((name) => /^[\w-]+\.md$/.test(name));
  return Object.fromEntries(files.map((file) => [basename(file, ".md"), read(file)]));
}

/**
 * Each numbered folder is a track, and each numbered folder inside a track is a lesson.
 * @param {string} [parent]
 */
export function readTracks(parent = lessonFolder) {
  return numberedFolders(parent).map(({ path: track }) => ({
    texts: inEachLanguage(track, (file) => blocksOf(readFileSync(join(track, file), "utf8")).heading),
    lessons: numberedFolders(track).map(({ id, path }) => ({
      id,
      texts: inEachLanguage(path, (file) => lessonText(path, file)),
    })),
  }));
}

/**
 * The lessons of every track, in order.
 * @param {string} [parent]
 */
export function readLessons(parent = lessonFolder) {
  return readTracks(parent).flatMap(({ lessons }) => lessons);
}

/**
 * The folder that holds a lesson's files.
 * @param {string} id
 */
export function folderOfLesson(id) {
  const lessons = numberedFolders(lessonFolder).flatMap(({ path }) => numberedFolders(path));
  const lesson = lessons.find((one) => one.id === id);
  if (!lesson) throw new Error(`There is no lesson called "${id}".`);
  return lesson.path;
}
