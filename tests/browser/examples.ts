// The examples of docs/embedding.md, as they are printed.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "../../scripts/shell.mjs";

export const read = (path: string): string => readFileSync(resolve(root, path), "utf8");
export const guide = read("docs/embedding.md");

/** The first block of code under a heading, or the first in a given language. */
export function example(heading: string, language = "\\w+"): string {
  const section = guide.split(`\n## ${heading}\n`)[1]?.split("\n## ")[0];
  const code = section?.match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"))?.[1];
  if (!code) throw new Error(`No example under "${heading}"`);
  return code;
}

export const revealFiles = Object.fromEntries(
  ["/reveal.js", "/reveal.css"].map((name) => [name, read(`node_modules/reveal.js/dist${name}`)]),
);
