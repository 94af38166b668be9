import type * as Public from "../../fewest";
import { presets as catalogue } from "../../presets";
import { run } from "../engine/client";
import { langOf } from "../i18n/table";
import { publicAnswer, rethrow } from "./results";

export const solve: typeof Public.solve = async (text, { signal, onProgress, ...settings } = {}) => {
  const { algorithm, heuristic, goal, weight, maxMoves, timeLimit, memoryLimit } = settings;
  const options = { algorithm, heuristic, goal, weight, maxMoves, timeLimit, memoryLimit };
  const lang = langOf(globalThis.document?.documentElement.lang);
  try {
    return publicAnswer(await run("solve", { puzzle: `${text}`, options }, { signal, onProgress }), lang);
  } catch (error) {
    return rethrow(error, lang);
  }
};

export const presets: typeof Public.presets = catalogue.map(({ id, title, puzzle }) => ({
  id,
  title: title.en,
  puzzle,
}));

export const Fewest = { solve, presets };
