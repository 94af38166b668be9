/** The parts of a picture that can be left out. */

import type { Words } from "../../ui/picture/picture";

export const PART_NAMES = ["title", "caption", "legend"] as const;

/** Whether each part is shown. The caption is the line under the title, and the sentence. */
export type Parts = Readonly<Record<(typeof PART_NAMES)[number], boolean>>;

export const ALL_PARTS: Parts = { title: true, caption: true, legend: true };

/** Words that are left out become empty. */
export function shownWords({ title, subtitle, sentence = "" }: Words, parts: Parts): Required<Words> {
  return {
    title: parts.title ? title : "",
    subtitle: parts.caption ? subtitle : "",
    sentence: parts.caption ? sentence : "",
  };
}
