/** Between a link and the state of an element. */

import { presets } from "../../presets";
import { core } from "../engine/core";
import { LINK_FLAGS, LINK_VALUES, type Link, LinkError, readMoves, writeMoves } from "../model/link";
import { isAuto } from "../model/solving";
import type { PuzzleElement } from "./puzzle";

/** A named search's order is fixed, so a longer solution of its own is left to be found again. */
const MOST_MOVES = 1000;

/** The link that brings back what an element shows. Language and theme are left to whoever opens it. */
export function linkOf(element: PuzzleElement): Link {
  const { session, algorithm, heuristic, weight, range, speed, controls, lab } = element;
  if (!session) return { keys: {} };
  const { mode, puzzle } = session;
  const step = mode === "play" || (mode === "quiz" && session.exercise === "fewest") ? 0 : session.step;
  const fits = session.watched.length <= MOST_MOVES || isAuto(session.options);
  const moves = mode === "watch" && step > 0 && fits ? session.watched : [];
  const values = {
    mode: mode === "watch" ? null : mode,
    view: mode === "search" ? lab : null,
    exercise: mode === "quiz" ? session.exercise : null,
    algorithm,
    heuristic,
    weight,
    step: step || null,
    range,
    speed: speed === 1 ? null : speed,
    controls,
    ...Object.fromEntries(LINK_FLAGS.map((flag) => [flag, element[flag] ? 1 : null])),
    moves: writeMoves(puzzle.board.start, moves),
  };
  const keys = Object.entries(values).map(([key, value]) => [key, `${value ?? ""}`]);
  return { puzzle: puzzle.text, keys: Object.fromEntries(keys) };
}

/** Sets an element to a link, undoably. Throws a `LinkError` before it has changed anything. */
export function follow(element: PuzzleElement, { puzzle, keys }: Link): void {
  const text = puzzle ?? presets.find(({ id }) => id === keys.preset)?.puzzle;
  if (keys.preset && !text) throw new LinkError();
  const [first] = text ? core.read(text).puzzles : [];
  element.pinned = first && keys.moves ? { puzzle: first, moves: readMoves(first, keys.moves) } : undefined;

  const workspace = element.session?.workspace;
  if (text && !workspace) element.puzzle = text;
  else if (text && text !== workspace?.puzzle.text) workspace?.load(text);
  element.lab = keys.view ?? null;
  for (const flag of LINK_FLAGS) element[flag] = keys[flag] === "1";
  for (const name of LINK_VALUES) {
    // The page's own language and theme stand unless the link names others.
    if (!keys[name] && (name === "lang" || name === "theme")) continue;
    const value = keys[name] || null;
    const numeric = ["weight", "step", "speed"].includes(name);
    Object.assign(element, { [name]: numeric && value ? Number(value) : value });
  }
}
