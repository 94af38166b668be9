/** What an element's attributes ask of its state. */

import { presets } from "../../presets";
import { figureOf, setAuthorSettings, setSpeed, showMode } from "../core/choosing";
import type { Action } from "../core/state";
import { switchesOf } from "../engine/catalogue";
import { pickExercise } from "../features/quiz/state";
import { setMethod } from "../features/strategy/state";
import { modeFor } from "./figure/state";

export interface Attributes {
  readonly puzzle: string | null;
  readonly textContent: string | null;
  readonly preset: string | null;
  readonly figure: string | null;
  readonly mode: string | null;
  readonly exercise: string | null;
  readonly algorithm: string | null;
  readonly heuristic: string | null;
  readonly weight: number | null;
  readonly variant: string | null;
  readonly ties: string | null;
  readonly range: string | null;
  readonly stops: string | null;
  readonly race: string | null;
  readonly speed: number | null;
  readonly controls: string | null;
  readonly autoplay: boolean;
  readonly loop: boolean;
  readonly challenge: boolean;
}

const PLAIN_SETTINGS = ["range", "stops", "race", "controls", "autoplay", "loop", "challenge"] as const;

/** What an element shows: its `puzzle`, else the text inside it, else its `preset`, if there is such a one. */
export function sourceOf({ puzzle, textContent, preset }: Attributes): string | undefined {
  if (puzzle !== null) return puzzle;
  if (textContent?.trim()) return textContent;
  return presets.find(({ id }) => id === (preset ?? "knight-spirit"))?.puzzle;
}

/** The actions for the attributes that have just been set. The others leave the reader's picks alone. */
export function actionsFor(attributes: Attributes, set: ReadonlySet<PropertyKey>): Action[] {
  const { mode, exercise, algorithm, heuristic, weight, variant, ties, speed } = attributes;
  const actions = PLAIN_SETTINGS.filter((name) => set.has(name)).map((name) =>
    setAuthorSettings({ [name]: attributes[name] ?? undefined }),
  );
  const figure = figureOf(attributes.figure);
  if (set.has("figure")) actions.push(setAuthorSettings({ figure }));
  if (set.has("figure") || set.has("mode") || (set.has("exercise") && mode === null))
    actions.push(showMode(modeFor(figure, mode ?? (exercise && "quiz"))));
  if (set.has("exercise")) actions.push(pickExercise(exercise));
  if (set.has("speed")) actions.push(setSpeed(speed ?? undefined));
  if (["algorithm", "heuristic", "weight", "variant", "ties"].some((name) => set.has(name))) {
    const names = {
      algorithm: algorithm || undefined,
      heuristic: heuristic || undefined,
      ties: ties || undefined,
    };
    actions.push(setMethod({ ...names, weight: weight ?? undefined, ...switchesOf(variant) }));
  }
  return actions;
}
