/** Setting the mode, the reader's picks and the author's terms. */

import { switchesOf } from "../engine/catalogue";
import { sameMethod } from "../features/strategy/state";
import { jumped, withProgress } from "./progress";
import {
  type Action,
  type AuthorSettings,
  type Method,
  MODE_NAMES,
  type ModeName,
  type Picks,
} from "./state";

const NO_METHOD: Method = {
  algorithm: undefined,
  heuristic: undefined,
  weight: undefined,
  ...switchesOf(undefined),
};

export function modeOf(name: string | null | undefined): ModeName {
  return MODE_NAMES.find((mode) => mode === name?.trim().toLowerCase()) ?? "watch";
}

export function showMode(mode: ModeName): Action {
  return (state) => {
    if (mode === state.mode)
      return state.asking === undefined ? state : { ...state, asking: undefined, refusal: undefined };
    const history = { ...state.history, gesture: undefined };
    return { ...state, mode, history, refusal: undefined, asking: undefined, leftGame: undefined };
  };
}

export function pick<Group extends keyof Picks>(group: Group, change: Picks[Group]): Action {
  return (state) => ({ ...state, picks: { ...state.picks, [group]: { ...state.picks[group], ...change } } });
}

/** Another search, or another view of one, starts from its beginning. */
export function pickSearch(change: Picks["search"]): Action {
  return (state) => jumped(withProgress(pick("search", change)(state), { searchStep: 0 }));
}

export function pickQuiz(change: Picks["quiz"]): Action {
  return (state) => jumped(pick("quiz", change)(state));
}

export function pickSpeed(speed: number | undefined): Action {
  return (state) => pick("speeds", { [state.mode]: speed })(state);
}

export function setAuthorSettings(change: Omit<AuthorSettings, "method" | "speed">): Action {
  return (state) => ({ ...state, terms: { ...state.terms, ...change } });
}

/** An attribute that is set overrules what the reader had picked. */
export function setSpeed(speed: number | undefined): Action {
  return (state) => ({ ...state, terms: { ...state.terms, speed }, picks: { ...state.picks, speeds: {} } });
}

/** The same for the method. The solution that was being watched was another method's. */
export function setMethod(method: Method): Action {
  return (state) => {
    const { terms, picks } = state;
    const switched = picks.search.treeSearch !== undefined || picks.search.noReopen !== undefined;
    const picked = switched || !sameMethod(picks.search, NO_METHOD) || !sameMethod(picks.quiz, NO_METHOD);
    if (!picked && sameMethod(method, terms.method ?? NO_METHOD)) return state;
    const unpicked = pick("search", NO_METHOD)(pick("quiz", NO_METHOD)(state));
    return jumped(withProgress({ ...unpicked, terms: { ...terms, method } }, { watched: undefined }));
  };
}

/** Gives up the method that a link named, and so finds the shortest solution. */
export const dropLinkMethod: Action = (state) => {
  const { history } = state;
  const present = { ...history.present, terms: { ...history.present.terms, method: undefined } };
  const dropped = { ...state, history: { ...history, present } };
  return jumped(withProgress(dropped, { watchStep: 0, watched: undefined }));
};
