/** Turns a link into the state that it asks for. Each action here throws a `LinkError` for a damaged link. */

import { presets } from "../../../presets";
import { markChallenge } from "../../core/answer/secrecy";
import { figureOf, pickSpeed, showMode } from "../../core/choosing";
import { sameBoards } from "../../core/deck";
import type { Link, LinkKeys } from "../../core/link";
import { codeIn, LINK_FLAGS, LinkError } from "../../core/link";
import { amended } from "../../core/progress";
import { puzzleOf } from "../../core/shown";
import type { Action, FigureKind, LinkSettings, ModeName, State, Version } from "../../core/state";
import { LESSON_FIGURES } from "../../core/state";
import { beginWith, initialState, loadDeck, selectBoard, turnTo } from "../../core/versions";
import { modeFor } from "../../element/figure/state";
import { core } from "../../engine/core";
import { Fault } from "../../engine/fault";
import { offerCode } from "../../features/heuristic/state";
import { TAB_LINKS } from "../../features/links";
import { methodIn } from "../../features/strategy/link";
import { goTo, isPlaying } from "../../features/tabs";

function figureIn({ figure }: LinkKeys): FigureKind | undefined {
  return LESSON_FIGURES.find((name) => name === figure) ?? figureOf(figure);
}

function modeIn(keys: LinkKeys): ModeName {
  return modeFor(figureIn(keys), keys.mode || (keys.exercise && "quiz") || (keys.view && "search"));
}

function settingsIn(keys: LinkKeys): LinkSettings {
  const mode = modeIn(keys);
  const method = methodIn(keys);
  const named = Object.values(method).some((value) => value !== undefined);
  return {
    ...(named && { method }),
    ...((mode === "search" || mode === "quiz") && { methodFor: mode }),
    ...(keys.range && { range: keys.range }),
    ...(keys.stops && { stops: keys.stops }),
    ...(keys.controls && { controls: keys.controls }),
    ...Object.fromEntries(LINK_FLAGS.flatMap((flag) => (keys[flag] === "1" ? [[flag, true]] : []))),
  };
}

/** The input that a link holds or names, if any. */
function textIn({ puzzle, keys }: Link): string | undefined {
  const text = puzzle ?? presets.find(({ id }) => id === keys.preset)?.puzzle;
  if (keys.preset && !text) throw new LinkError();
  return text;
}

function indexIn({ board }: LinkKeys, boards: readonly string[]): number {
  return boards[Number(board) - 1] === undefined ? 0 : Number(board) - 1;
}

/** Shows the board on show as a link does: in its mode, with its choices, at its step. A game stays as it is. */
function viewedAs(state: State, keys: LinkKeys): State {
  try {
    const mode = modeIn(keys);
    // A link to any mode may bring a solution.
    const parts = new Set([TAB_LINKS.watch, TAB_LINKS[mode]]);
    const speed = pickSpeed(keys.speed ? Number(keys.speed) : undefined);
    const actions = [showMode(mode), ...[...parts].flatMap((part) => part.read(keys)), speed];
    const viewed = actions.reduce((sofar, action) => action(sofar), state);
    return isPlaying(viewed) ? viewed : goTo(Number(keys.step ?? 0))(viewed);
  } catch (error) {
    throw error instanceof Fault ? new LinkError() : error;
  }
}

/** Opens somebody's link in the app, undoably. Boards that are on show already stay in their document. */
export function followLink(link: Link): Action {
  return (state) => {
    const { present } = state.history;
    const text = textIn(link);
    const { puzzles: boards, notes } = text ? core.read(text) : { ...present, puzzles: present.boards };
    const index = text ? indexIn(link.keys, boards) : present.index;
    const fresh = { notes, link: settingsIn(link.keys), choices: undefined, viewings: {} };
    const opened = sameBoards(boards, present.boards)
      ? amended(state, { ...fresh, index })
      : loadDeck({ boards, index }, fresh)(state);
    const marked = fresh.link.challenge ? markChallenge(opened) : opened;
    return offerCode(codeIn(link.keys))(viewedAs(marked, link.keys));
  };
}

/**
 * Comes back to an address that the app wrote, and shows its document as that is now. The reader's work on the
 * document stays, and so does their heuristic.
 */
export function returnTo(document: Version, link: Link): Action {
  return (state) => {
    const text = textIn(link);
    const boards = text ? core.read(text).puzzles : [];
    const board = boards[indexIn(link.keys, boards)];
    const { present } = state.history;
    const shown = document.document === present.document ? state : turnTo(state, document);
    const turned = selectBoard(document.index)(shown);
    // The link's step and solution were those of the board as it was then.
    const { step: _step, moves: _moves, ...unstepped } = link.keys;
    return viewedAs(turned, board === puzzleOf(turned).text ? link.keys : unstepped);
  };
}

/** Sets up an embedded board. Its link has the force of attributes, and leaves nothing to undo. */
export function embedLink(link: Link): Action {
  return (state) => {
    const text = textIn(link);
    const begun = text ? beginWith(initialState(text))(state) : state;
    const index = indexIn(link.keys, begun.history.present.boards);
    const author = { ...settingsIn(link.keys), figure: figureIn(link.keys), race: link.keys.race };
    const viewed = viewedAs({ ...amended(begun, { index }), author }, link.keys);
    return offerCode(codeIn(link.keys))(viewed);
  };
}
