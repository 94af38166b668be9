import type * as Public from "../../fewest";
import { presets as catalogue } from "../../presets";
import { run } from "../engine/client";
import { apparentLanguage } from "../engine/code";
import { Fault, unplaced } from "../engine/fault";
import { withGrids } from "../engine/own-arguments";
import { OWN, OwnFunction } from "../engine/own-function";
import { SHARED_SEED } from "../engine/seed";
import { type Lang, langOf } from "../i18n/table";
import { publicAnswer, publicAudit, rethrow } from "./results";

function pageLang(): Lang {
  return langOf(globalThis.document?.documentElement.lang);
}

/** The name to ask the engine for, and the function that it stands for, if any. Throws for the text of a Python function. */
function named<Name>(heuristic: Name | Public.Heuristic): [Name | string, OwnFunction?] {
  if (typeof heuristic === "string" && apparentLanguage(heuristic) === "python")
    rethrow(new Fault(unplaced("python-not-here")), pageLang());
  return typeof heuristic === "function"
    ? [OWN, new OwnFunction(withGrids(heuristic as Public.Heuristic))]
    : [heuristic];
}

export const solve: typeof Public.solve = async (text, { signal, onProgress, ...settings } = {}) => {
  const { algorithm, goal, weight, ties, earlyGoal, maxMoves, timeLimit, memoryLimit } = settings;
  const [heuristic, own] = named(settings.heuristic);
  const options = { algorithm, heuristic, goal, weight, ties, earlyGoal, maxMoves, timeLimit, memoryLimit };
  const lang = pageLang();
  try {
    return publicAnswer(
      await run("solve", { puzzle: `${text}`, options }, { signal, onProgress, own }),
      lang,
    );
  } catch (error) {
    return rethrow(error, lang);
  }
};

export const audit: typeof Public.audit = async (text, given) => {
  const [heuristic, own] = named(given);
  try {
    return publicAudit(await run("audit", { puzzle: `${text}`, heuristic, seed: SHARED_SEED }, { own }));
  } catch (error) {
    return rethrow(error, pageLang());
  }
};

export const presets: typeof Public.presets = catalogue.map(({ id, title, puzzle }) => ({
  id,
  title: title.en,
  puzzle,
}));

export const Fewest = { solve, audit, presets };
