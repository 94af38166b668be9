// The blocks of code in a guide, as they are printed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { GUIDE_FOLDERS } from "../build/guides.mjs";

/**
 * Every translation has the same blocks.
 * @param {string} id the guide
 * @param {string} language what stands after the block's opening fence
 * @returns {[string, ...string[]]}
 */
export function snippetsOf(id, language) {
  const tokens = marked.lexer(readFileSync(join(GUIDE_FOLDERS.en, `${id}.md`), "utf8"));
  const [first, ...rest] = tokens.flatMap((token) =>
    token.type === "code" && token.lang === language ? [token.text] : [],
  );
  if (!first) throw new Error(`The guide "${id}" has no block of ${language}.`);
  return [first, ...rest];
}
