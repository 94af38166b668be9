// Real searches, as the views that the page draws them from.

import { presets } from "../../www/presets";
import type { SearchAlgorithm, Strategy } from "../../www/src/engine/catalogue";
import { run } from "../../www/src/engine/client";
import { core } from "../../www/src/engine/core";
import type { SearchStep } from "../../www/src/features/search/picture/step";
import type { Lang } from "../../www/src/i18n/table";

export const control = { signal: new AbortController().signal, onProgress() {} };

export const preset = (id: string): string => presets.find((one) => one.id === id).puzzle;

export const stepping = (start: string, goal: string): string =>
  `moves: step\nstart: ${start}\ngoal: ${goal}\n`;

/** A view of each step of a search, from the one before the first, up to `steps`. */
export async function viewsOf(
  puzzle: string,
  choice: Strategy<SearchAlgorithm>,
  steps = 60,
  lang: Lang = "en",
): Promise<SearchStep[]> {
  const { board } = core.describe(puzzle);
  const request = { puzzle, options: choice, step: steps, count: steps + 1, finish: false };
  const { frames } = await run("trace", request, control);
  return frames.map((frame) => ({
    heuristic: undefined,
    weight: 1,
    ...choice,
    board,
    frame,
    furthest: frame,
    lang,
  }));
}
