/** Between a state and a link. */

import { presets } from "../../../presets";
import { pick, pickSpeed, showMode } from "../../core/choosing";
import { type Deck, deckOf, sameBoards, textOf } from "../../core/deck";
import { codeIn, encodeText, LINK_FLAGS, type Link, LinkError, readMoves, writeMoves } from "../../core/link";
import { amended, goTo, isPlaying, stepOf, watchSolution } from "../../core/progress";
import { authorSettings, isSecret, progressOf, puzzleOf, speedOf } from "../../core/shown";
import type {
  Action,
  Entrant,
  FigureKind,
  LinkSettings,
  Method,
  ModeName,
  Picks,
  State,
  Version,
} from "../../core/state";
import { beginWith, initialState, opened, recall, turnTo } from "../../core/versions";
import { figureOf, modeFor, showPicture } from "../../element/figure/state";
import { parseStrategy, shownStrategy, switchesOf, variantOf } from "../../engine/catalogue";
import { core } from "../../engine/core";
import { Fault } from "../../engine/fault";
import { OWN } from "../../engine/own-function";
import { offerSource } from "../../features/heuristic/state";
import { MAP_LAYOUTS } from "../../features/map/layout";
import { EXERCISES } from "../../features/quiz/question";
import { exerciseOf, namedMethod, quizStrategy, solveMethod } from "../../features/strategy/state";

type Keys = Link["keys"];

/** How much of the deck goes into a link. */
export type Extent = "deck" | "board";

/** Only what the mode on show uses, so that no hidden setting travels with it. */
function methodOnShow(state: State): Method {
  const { mode, picks } = state;
  if (mode !== "search" && mode !== "quiz") return solveMethod(state);
  const { algorithm, heuristic } = namedMethod(state, mode);
  if (mode === "quiz") {
    const strategy = quizStrategy(state);
    return isPlaying(state)
      ? {}
      : { algorithm: algorithm && strategy.algorithm, heuristic: strategy.heuristic && heuristic };
  }
  const strategy = shownStrategy(namedMethod(state, mode));
  return {
    algorithm,
    heuristic: (strategy.heuristic ?? picks.search.lab) && heuristic,
    weight: strategy.weight,
    ...switchesOf(variantOf(strategy)),
  };
}

/** A race as a link holds it: `bfs,astar.matching,astar.matching.2`. */
function writeRace(entrants: readonly Entrant[]): string {
  const names = entrants
    .filter(({ ticked }) => ticked)
    .map(({ strategy }) =>
      [strategy.algorithm, strategy.heuristic, strategy.weight].filter(Boolean).join("."),
    );
  return names.join();
}

function readRace(text: string): Entrant[] {
  return text.split(",").map((name) => {
    const [algorithm = "", heuristic, ...digits] = name.split(".");
    const weight = Number(digits.join("."));
    const settings = { ...(heuristic && { heuristic }), ...(weight > 0 && { weight }) };
    return { strategy: parseStrategy({ algorithm, ...settings }), ticked: true };
  });
}

function compareKeys({ duel, table, maps, many, each, deepest, entrants }: Picks["compare"]): Keys {
  const flags = Object.entries({ duel, table, maps, many }).map(([name, isSet]) => [
    name,
    isSet ? "1" : undefined,
  ]);
  return {
    ...Object.fromEntries(flags),
    ...(many && { each: each?.toString(), deepest: deepest?.toString() }),
    race: entrants && writeRace(entrants),
  };
}

function searchKeys({ picks: { search, panels, compare, audit, map } }: State): Keys {
  const compares = search.lab === "compare";
  return {
    view: search.lab,
    ...(compares && compareKeys(compare)),
    layout: search.lab === "map" || (compares && compare.maps) ? map.layout : undefined,
    against: search.lab === "audit" ? audit.rival : undefined,
    panels: search.lab
      ? undefined
      : (["code", "bits", "tree"] as const).filter((name) => panels[name]).join(),
  };
}

/** The reader's function goes only into a link that names it. */
function withCode({ picks: { own } }: State, keys: Keys): Keys {
  const names = [keys.heuristic, keys.against, ...(keys.race?.split(/[,.]/) ?? [])];
  const source = own.offered ?? own.source;
  return names.includes(OWN) && source ? { ...keys, code: encodeText(source) } : keys;
}

/** The keys that put a deck in a link. */
export function deckLink({ boards, index }: Deck, keys: Keys = {}): Link {
  const several = boards.length > 1 ? { boards: `${boards.length}`, board: index ? `${index + 1}` : "" } : {};
  return { puzzle: textOf(boards), keys: { ...several, ...keys } };
}

/** The link that brings back what a state shows. Language and theme are left to whoever opens it. */
export function linkOf(state: State, extent: Extent = "deck"): Link {
  const { mode, history } = state;
  const { range, controls, autoplay, loop } = authorSettings(state);
  const method = methodOnShow(state);
  const { algorithm, heuristic, weight } = method;
  const { text, board } = puzzleOf(state);
  const step = isPlaying(state) ? 0 : stepOf(state);
  const watched = mode === "watch" && step > 0 ? progressOf(state).watched : undefined;
  const values = {
    mode: mode !== "watch" && mode,
    ...(mode === "search" && searchKeys(state)),
    exercise: mode === "quiz" && exerciseOf(state),
    algorithm,
    heuristic,
    weight: weight?.toString(),
    variant: variantOf(method),
    step,
    range,
    speed: speedOf(state) !== 1 && speedOf(state),
    controls,
    autoplay: autoplay && 1,
    loop: loop && 1,
    challenge: isSecret(state) && 1,
    moves: watched && writeMoves(board.start, watched),
  };
  const keys = Object.entries(values).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  return deckLink(
    extent === "deck" ? history.present : deckOf(text),
    withCode(state, Object.fromEntries(keys)),
  );
}

function figureIn({ figure }: Keys): FigureKind | undefined {
  return figure === "chart" ? figure : figureOf(figure);
}

function modeIn(keys: Keys): ModeName {
  return modeFor(figureIn(keys), keys.mode || (keys.exercise && "quiz") || (keys.view && "search"));
}

function methodIn({ algorithm, heuristic, weight, variant }: Keys): Method {
  return {
    algorithm: algorithm || undefined,
    heuristic: heuristic || undefined,
    weight: weight ? Number(weight) : undefined,
    ...switchesOf(variant),
  };
}

function termsIn(keys: Keys): LinkSettings {
  const mode = modeIn(keys);
  const named = keys.algorithm || keys.heuristic || keys.weight || keys.variant;
  return {
    ...(named && { method: methodIn(keys) }),
    ...((mode === "search" || mode === "quiz") && { methodFor: mode }),
    ...(keys.range && { range: keys.range }),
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

function indexIn({ board }: Keys, boards: readonly string[]): number {
  return boards[Number(board) - 1] === undefined ? 0 : Number(board) - 1;
}

function picksIn(keys: Keys): Action[] {
  const mode = modeIn(keys);
  const exercise = EXERCISES.find((name) => name === keys.exercise);
  if (mode === "quiz") return [pick("quiz", { ...methodIn(keys), exercise })];
  if (mode !== "search") return [];
  const has = (panel: string): true | undefined => keys.panels?.includes(panel) || undefined;
  const lineup = {
    duel: keys.duel === "1",
    table: keys.table === "1",
    maps: keys.maps === "1",
    many: keys.many === "1",
    each: Number(keys.each) || undefined,
    deepest: Number(keys.deepest) || undefined,
    entrants: keys.race ? readRace(keys.race) : undefined,
  };
  return [
    pick("search", { ...methodIn(keys), lab: keys.view || undefined }),
    pick("panels", { code: has("code"), bits: has("bits"), tree: has("tree") }),
    showPicture(figureIn(keys)),
    ...(keys.view === "compare" ? [pick("compare", lineup)] : []),
    ...(keys.view === "audit" ? [pick("audit", { rival: keys.against || undefined })] : []),
    ...(keys.view === "map" || figureIn(keys) === "map" || lineup.maps
      ? [pick("map", { layout: MAP_LAYOUTS.find((name) => name === keys.layout) })]
      : []),
  ];
}

/** Shows the board on show as a link does: its mode, that mode's picks, and its step. A game stays as it is. */
function viewedAs(state: State, keys: Keys): State {
  try {
    const watched = keys.moves ? readMoves(puzzleOf(state).text, keys.moves) : undefined;
    const speed = pickSpeed(keys.speed ? Number(keys.speed) : undefined);
    const actions = [showMode(modeIn(keys)), ...picksIn(keys), speed];
    const viewed = actions.reduce((sofar, action) => action(sofar), state);
    const step = isPlaying(viewed) ? stepOf(viewed) : Number(keys.step ?? 0);
    return goTo(step)(watched ? watchSolution(watched)(viewed) : viewed);
  } catch (error) {
    throw error instanceof Fault ? new LinkError() : error;
  }
}

/** Boards that are on show already are no new step for Undo. */
function arrivedAt(state: State, version: Version): State {
  const { boards, origin } = state.history.present;
  return sameBoards(version.boards, boards) ? amended(state, { ...version, origin }) : turnTo(state, version);
}

/** Opens somebody's link in the app, undoably. The action throws a `LinkError` for a damaged one. */
export function followLink(link: Link): Action {
  return (state) => {
    const { present } = state.history;
    const text = textIn(link);
    const { puzzles: boards, notes } = text ? core.read(text) : { ...present, puzzles: present.boards };
    const index = text ? indexIn(link.keys, boards) : present.index;
    const version = { ...opened(state, { boards, index }, notes), terms: termsIn(link.keys) };
    return offerSource(codeIn(link.keys))(viewedAs(arrivedAt(state, version), link.keys));
  };
}

/** Comes back to an address of the app's own making, and finds the deck as it was left there. The reader's function stays as it is now. */
export function returnTo(link: Link, deck?: Deck): Action {
  return (state) => {
    const boards = deck?.boards ?? core.read(textIn(link) ?? "").puzzles;
    const left = recall(state, boards);
    if (!left) return followLink(link)(state);
    const version = { ...left, index: deck?.index ?? indexIn(link.keys, boards) };
    return viewedAs(arrivedAt(state, version), link.keys);
  };
}

/** Sets up an embedded board. Its link has the force of attributes, and leaves nothing to undo. */
export function embedLink(link: Link): Action {
  return (state) => {
    const text = textIn(link);
    const begun = text ? beginWith(initialState(text))(state) : state;
    const index = indexIn(link.keys, begun.history.present.boards);
    const terms = { ...termsIn(link.keys), figure: figureIn(link.keys) };
    const viewed = viewedAs({ ...amended(begun, { index }), terms }, link.keys);
    return offerSource(codeIn(link.keys))(viewed);
  };
}
