import * as v from "valibot";
import type { Choices, Progress, Settings, Viewing } from "../core/state";
import { storedAmount, storedCount, storedFlag, storedMethod, storedMode, storedMoves } from "../core/stored";
import { storedAuditChoices } from "./audit/stored";
import { storedCompareChoices } from "./compare/stored";
import { storedDrawingSettings, storedDrawSettings } from "./draw/stored";
import { storedOwnHeuristic } from "./heuristic/stored";
import { storedMapChoices } from "./map/stored";
import { storedGameName, storedGames, storedPlaySettings } from "./play/stored";
import { storedQuizSettings, storedQuizzes } from "./quiz/stored";
import { storedPanels, storedSearchSettings } from "./search/stored";

/**
 * The stored shape of what the features keep in the state. Only the app imports it. `tsc` names any field that has no
 * shape here. Every later release must open these shapes, so a field that is added must be optional.
 */

type Shapes<Part> = { readonly [Field in keyof Required<Part>]: v.GenericSchema<unknown, Part[Field]> };

export const storedChoices = v.partial(
  v.object({
    search: storedMethod,
    quiz: storedMethod,
    panels: storedPanels,
    map: storedMapChoices,
    compare: storedCompareChoices,
    audit: storedAuditChoices,
  } satisfies Shapes<Choices>),
);

export const storedSettings = v.partial(
  v.object({
    speeds: v.record(storedMode, storedAmount),
    draw: storedDrawSettings,
    drawing: storedDrawingSettings,
    play: storedPlaySettings,
    search: storedSearchSettings,
    quiz: storedQuizSettings,
    own: storedOwnHeuristic,
  } satisfies Shapes<Settings>),
);

export const storedProgress = v.object({
  best: v.optional(storedMoves),
  isChallenge: storedFlag,
  games: v.optional(storedGames),
  quizzes: v.optional(storedQuizzes),
} satisfies Shapes<Progress>);

export const storedViewing = v.object({
  asked: storedFlag,
  revealed: v.optional(v.array(storedMode)),
  watchStep: v.optional(storedCount),
  watched: v.optional(storedMoves),
  searchStep: v.optional(storedCount),
  played: v.optional(v.array(storedGameName)),
} satisfies Shapes<Viewing>);
