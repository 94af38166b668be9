import * as v from "valibot";
import { storedText } from "../../core/stored";
import { type Code, LANGUAGES } from "../../engine/code";

const inJavaScript = (source: string): Code => ({ language: "javascript", source });

/** Format 2 knew only JavaScript, and stored the bare text. */
const storedCode = v.union([
  v.object({ language: v.picklist(LANGUAGES), source: v.string() }),
  v.pipe(v.string(), v.transform(inJavaScript)),
]);

export const storedOwnHeuristic = v.pipe(
  v.object({
    code: v.optional(storedCode),
    /** The name that `code` had in format 2. */
    source: storedText,
    earlier: v.optional(v.array(storedCode)),
    offered: v.optional(storedCode),
  }),
  v.transform(({ source, ...own }) => (source === undefined ? own : { ...own, code: inJavaScript(source) })),
);
