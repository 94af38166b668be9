/** The reader's own heuristic, and the code that a link offers in its place. */

import { changeSettings, choicesOf, chooseByLink } from "../../core/choosing";
import type { Action, State } from "../../core/state";
import { defaultHeuristic } from "../../engine/catalogue";
import type { Code } from "../../engine/code";
import { apparentLanguage, sameCode } from "../../engine/code";
import { OWN } from "../../engine/own-function";
import { ownHeuristicOf } from "../strategy/own";
import { namedMethod } from "../strategy/state";

const MOST_EARLIER = 20;

function isAmong(code: Code, codes: readonly Code[]): boolean {
  return codes.some((other) => sameCode(code, other));
}

export function typeCode(code: Code): Action {
  return (state) =>
    sameCode(code, ownHeuristicOf(state).code) ? state : changeSettings("own", { code })(state);
}

/** Puts other code in place of the reader's. Theirs is kept, unless it is one of the `examples`. */
export function replaceCode(code: Code, examples: readonly Code[]): Action {
  return (state) => {
    const earlier = ownCodes(state).filter(
      (old, index, all) => old.source.trim() && !isAmong(old, [code, ...examples, ...all.slice(0, index)]),
    );
    return changeSettings("own", { code, earlier: earlier.slice(0, MOST_EARLIER), offered: undefined })(
      state,
    );
  };
}

/**
 * Goes back to the reader's last work in a language, or else to `example`. Code that was pasted under the wrong
 * language stays on show, and only its language changes.
 */
export function switchLanguage(example: Code, examples: readonly Code[]): Action {
  return (state) => {
    const { language } = example;
    const source = ownHeuristicOf(state).code?.source ?? "";
    if (apparentLanguage(source) === language) return typeCode({ language, source })(state);
    const last = ownCodes(state).find((code) => code.language === language);
    return replaceCode(last ?? example, examples)(state);
  };
}

/** Takes in code that the reader wrote in another tab: as their function if they have none here, and else beside it. */
export function adoptCode(other: Code | undefined): Action {
  return (state) => {
    const { code, earlier = [] } = ownHeuristicOf(state);
    if (!other?.source || isAmong(other, ownCodes(state))) return state;
    return changeSettings(
      "own",
      code ? { earlier: [other, ...earlier].slice(0, MOST_EARLIER) } : { code: other },
    )(state);
  };
}

/** Code that the reader has already needs no asking. */
export function offerCode(offered: Code | undefined): Action {
  return (state) =>
    changeSettings("own", { offered: sameCode(offered, ownHeuristicOf(state).code) ? undefined : offered })(
      state,
    );
}

/** Refuses a link's code. Whatever the link had pointed at that code goes back to the default. */
export const declineCode: Action = (state) => {
  const unpick = (sofar: State, mode: "search" | "quiz"): State => {
    const method = namedMethod(sofar, mode);
    return method.heuristic === OWN
      ? chooseByLink(mode, { ...method, heuristic: defaultHeuristic() })(sofar)
      : sofar;
  };
  const declined = unpick(unpick(changeSettings("own", { offered: undefined })(state), "search"), "quiz");
  return choicesOf(state, "audit").rival === OWN ? chooseByLink("audit", {})(declined) : declined;
};

/** All the code that the reader has written: their heuristic, and then its earlier versions. */
export function ownCodes(state: State): Code[] {
  const { code, earlier = [] } = ownHeuristicOf(state);
  return code ? [code, ...earlier] : [...earlier];
}
