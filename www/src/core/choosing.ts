/** The mode, the reader's choices and settings, and what the author asks for. */

import { kindOf } from "../kinds";
import type { Family } from "../kinds/grid/family";
import { amended } from "./progress";
import { puzzleOf } from "./shown";
import type {
  Action,
  AuthorSettings,
  Choices,
  FigureKind,
  LinkSettings,
  ModeName,
  Settings,
  State,
} from "./state";
import { FIGURES, MODE_NAMES } from "./state";

export function modeOf(name: string | null | undefined): ModeName {
  return MODE_NAMES.find((mode) => mode === name?.trim().toLowerCase()) ?? "watch";
}

export function showMode(mode: ModeName): Action {
  return (state) => {
    if (mode === state.mode)
      return state.asking === undefined ? state : { ...state, asking: undefined, refusal: undefined };
    const history = { ...state.history, gesture: undefined };
    return { ...state, mode, history, refusal: undefined, asking: undefined, wayBack: undefined };
  };
}

/** The choices that hold for the board on show: those of its link, or else the reader's for its family. */
export function choicesOf<Group extends keyof Choices>(state: State, group: Group): Partial<Choices[Group]> {
  return state.history.present.choices?.[group] ?? state.choices[familyOnShow(state)]?.[group] ?? {};
}

/** The reader makes a choice. It goes on to other boards of the family, but what a link chose beside it does not. */
export function choose<Group extends keyof Choices>(group: Group, change: Choices[Group]): Action {
  const changed = (choices: Partial<Choices> = {}): Partial<Choices> => ({
    ...choices,
    [group]: { ...choices[group], ...change },
  });
  return (state) => {
    const family = familyOnShow(state);
    const { choices: linked } = state.history.present;
    const chosen = { ...state, choices: { ...state.choices, [family]: changed(state.choices[family]) } };
    return linked?.[group] ? amended(chosen, { choices: changed(linked) }) : chosen;
  };
}

/** A link makes a choice, which holds for its own document alone. */
export function chooseByLink<Group extends keyof Choices>(group: Group, choice: Choices[Group]): Action {
  return (state) => amended(state, { choices: { ...state.history.present.choices, [group]: choice } });
}

/** Whether the reader has chosen anything for the family of the board on show. */
export function hasChoices(state: State): boolean {
  return state.choices[familyOnShow(state)] !== undefined;
}

/** Goes back to the usual choices for the family of the board on show. */
export const resetChoices: Action = (state) => {
  const { link } = state.history.present;
  const choices = { ...state.choices, [familyOnShow(state)]: undefined };
  return amended({ ...state, choices }, { choices: undefined, link: withoutModeMethod(link) });
};

/** Forgets some groups of choices, for every family. */
export function forgetChoices(groups: readonly (keyof Choices)[]): Action {
  const without = (choices: Partial<Choices> = {}): Partial<Choices> | undefined => {
    const kept = Object.entries(choices).filter(([group]) => !groups.some((name) => name === group));
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };
  return (state) => {
    const choices = Object.entries(state.choices).map(([family, made]) => [family, without(made)]);
    const forgotten = { ...state, choices: Object.fromEntries(choices) };
    return amended(forgotten, { choices: without(state.history.present.choices) });
  };
}

/** Leaves out the method that a link named for Search or Quiz. The link's choices still hold it where it fits. */
export function withoutModeMethod(link: LinkSettings | undefined): LinkSettings | undefined {
  return link?.methodFor ? { ...link, method: undefined, methodFor: undefined } : link;
}

export function settingsOf<Group extends keyof Settings>(
  state: State,
  group: Group,
): Partial<Settings[Group]> {
  return state.settings[group] ?? {};
}

export function changeSettings<Group extends keyof Settings>(group: Group, change: Settings[Group]): Action {
  return (state) => ({
    ...state,
    settings: { ...state.settings, [group]: { ...state.settings[group], ...change } },
  });
}

export function pickSpeed(speed: number | undefined): Action {
  return (state) => changeSettings("speeds", { [state.mode]: speed })(state);
}

export function setAuthorSettings(change: Omit<AuthorSettings, "speed">): Action {
  return (state) => ({ ...state, author: { ...state.author, ...change } });
}

/** An attribute that is set overrules the speed that the reader had picked. */
export function setSpeed(speed: number | undefined): Action {
  return (state) => ({
    ...state,
    author: { ...state.author, speed },
    settings: { ...state.settings, speeds: {} },
  });
}

function familyOnShow(state: State): Family {
  const { board } = puzzleOf(state);
  return kindOf(board).familyOf(board);
}

/** A bare `figure` attribute asks for the board. */
export function figureOf(name: string | null | undefined): FigureKind | undefined {
  return name === "" ? "board" : FIGURES.find((kind) => kind === name?.trim().toLowerCase());
}
