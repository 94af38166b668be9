// The shape of stored work, which every later release must open. A field that is added must be optional.

import * as v from "valibot";
import { MODE_NAMES } from "../../core/state";
import { parseStrategy } from "../../engine/catalogue";
import { MAP_LAYOUTS } from "../../features/map/layout";
import { EXERCISES } from "../../features/quiz/question";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const text = v.optional(v.string());
const flag = v.optional(v.boolean());
/** A link may give a weight or a speed that is no number, which JSON writes as null. */
const amount = v.pipe(
  v.nullish(v.number()),
  v.transform((value) => value ?? undefined),
);
const mode = v.picklist(MODE_NAMES);
const cell = v.tuple([count, count]);
const moves = v.array(v.object({ from: cell, to: cell }));
const method = { algorithm: text, heuristic: text, weight: amount, treeSearch: flag, noReopen: flag };

const message = v.object({
  code: v.string(),
  line: v.nullish(count, null),
  column: v.nullish(count, null),
  values: v.array(v.string()),
});

const game = v.pipe(
  v.object({
    moves,
    step: count,
    byHand: count,
    finishProved: v.boolean(),
    help: v.picklist(["none", "taken", "before-restart"]),
  }),
  v.check(({ step, moves }) => step <= moves.length),
);

const progress = v.object({
  asked: v.boolean(),
  revealed: v.array(mode),
  watchStep: count,
  watched: v.optional(moves),
  searchStep: count,
  games: v.object({ play: game, quiz: game }),
  quizzes: v.record(v.string(), v.object({ step: count, given: amount, right: count, answered: count })),
});

const terms = v.object({
  method: v.optional(v.object(method)),
  methodFor: v.optional(v.picklist(["search", "quiz"])),
  range: text,
  controls: text,
  autoplay: flag,
  loop: flag,
  challenge: flag,
});

const version = v.pipe(
  v.object({
    boards: v.array(count),
    index: count,
    origin: count,
    notes: v.array(message),
    input: text,
    draft: v.optional(v.object({ text: v.string(), first: count, count, mistake: v.optional(message) })),
    typedTitle: text,
    terms: v.optional(terms),
    progress: v.record(v.string(), progress),
  }),
  v.check(({ boards, index }) => index < boards.length),
);

const choice = v.pipe(v.object({ ...method, algorithm: v.string() }), v.transform(parseStrategy));

const picks = v.object({
  edit: v.object({ brush: text, cost: amount, oneGrid: flag }),
  play: v.object({ coached: flag, map: flag }),
  search: v.object({ ...method, lab: text }),
  audit: v.optional(v.object({ rival: text }), {}),
  map: v.optional(v.object({ layout: v.optional(v.picklist(MAP_LAYOUTS)) }), {}),
  own: v.optional(v.object({ source: text, earlier: v.optional(v.array(v.string())), offered: text }), {}),
  panels: v.object({ code: flag, bits: flag, tree: flag }),
  compare: v.object({
    duel: flag,
    table: flag,
    maps: flag,
    many: flag,
    each: amount,
    deepest: amount,
    seconds: amount,
    entrants: v.optional(v.array(v.object({ strategy: choice, ticked: v.boolean() }))),
  }),
  quiz: v.object({ ...method, exercise: v.optional(v.picklist(EXERCISES)) }),
  speeds: v.record(mode, amount),
});

export const WORK = v.pipe(
  v.object({
    texts: v.array(v.string()),
    past: v.array(version),
    present: version,
    future: v.array(version),
    mode,
    picks,
    leftGame: v.optional(v.picklist(["undo", "redo"])),
  }),
  v.check(({ texts, past, present, future }) =>
    [...past, present, ...future].every(({ boards }) => boards.every((number) => number < texts.length)),
  ),
);
