import * as v from "valibot";
import { untitled } from "../../core/deck";
import { core } from "../../engine/core";
import { GAME_NAMES } from "../../features/play/state";
import { kindOf } from "../../kinds";

/** Migrates stored work from format 2. Only what has to be moved is checked here, and `WORK` checks the result. */

/** A game said how many of its first moves the player had made. It now lists the solver's. */
const game = v.pipe(
  v.looseObject({ moves: v.array(v.unknown()), byHand: v.number() }),
  v.transform(({ byHand, ...rest }) => ({ ...rest, bySolver: [...rest.moves.keys()].slice(byHand) })),
);
const quiz = v.looseObject({ step: v.number(), given: v.nullish(v.number()) });

const progress = v.object({
  asked: v.boolean(),
  revealed: v.array(v.string()),
  watchStep: v.number(),
  watched: v.optional(v.unknown()),
  searchStep: v.number(),
  games: v.object({ play: game, quiz: game }),
  quizzes: v.record(v.string(), quiz),
});

const version = v.looseObject({
  boards: v.array(v.number()),
  origin: v.number(),
  terms: v.optional(v.looseObject({ challenge: v.optional(v.boolean()) })),
  progress: v.record(v.string(), progress),
});

const group = v.optional(v.looseObject({}), {});
const entrant = v.object({ choice: v.unknown(), ticked: v.boolean() });

const WORK_2 = v.object({
  texts: v.array(v.string()),
  past: v.array(version),
  present: v.looseObject({ ...version.entries, index: v.number() }),
  future: v.array(version),
  mode: v.string(),
  picks: v.object({
    edit: group,
    play: group,
    search: group,
    audit: group,
    map: group,
    own: group,
    panels: group,
    compare: v.looseObject({ entrants: v.optional(v.array(entrant)) }),
    quiz: group,
    speeds: group,
  }),
  leftGame: v.optional(v.string()),
});

type Work2 = v.InferOutput<typeof WORK_2>;
type Version2 = v.InferOutput<typeof version>;

/** Format 2 did not say who made a deck, so any deck may be the reader's own. */
function migratedVersion({ origin, terms, progress, ...rest }: Version2): object {
  const viewings = Object.entries(progress).map(
    ([index, { games: _games, quizzes: _quizzes, ...viewing }]) => {
      const asked = viewing.asked || (viewing.watchStep > 0 && !terms?.challenge);
      return [index, { ...viewing, asked, played: GAME_NAMES }];
    },
  );
  return {
    ...rest,
    document: `format-2-${origin}`,
    isOwn: true,
    link: terms,
    viewings: Object.fromEntries(viewings),
  };
}

/** Progress was kept with each version of a deck. A board now gets the latest game, and the latest marks, of any. */
function migratedProgress({ texts, past, present, future }: Work2): object {
  const boards: Record<string, { games: object; quizzes: object }> = {};
  for (const version of [...past, ...[...future].reverse(), present]) {
    for (const [index, made] of Object.entries(version.progress)) {
      const games = Object.entries(made.games).filter(([, { moves }]) => moves.length > 0);
      const quizzes = Object.entries(made.quizzes).map(([name, { given, ...marks }]) => [
        name,
        { ...marks, given: typeof given === "number" ? { [marks.step]: given } : {} },
      ]);
      if (games.length + quizzes.length === 0) continue;
      const board = untitled(texts[version.boards[Number(index)] ?? -1] ?? "");
      boards[board] = {
        games: { ...boards[board]?.games, ...Object.fromEntries(games) },
        quizzes: { ...boards[board]?.quizzes, ...Object.fromEntries(quizzes) },
      };
    }
  }
  return boards;
}

/** The picks were for every puzzle. They become the choices for the family that was on show. */
function migratedPicks({ texts, present, picks }: Work2): object {
  const { edit, play, search, audit, map, own, panels, compare, quiz, speeds } = picks;
  const { board } = core.describe(texts[present.boards[present.index] ?? -1] ?? "");
  const entrants = compare.entrants?.map(({ choice, ticked }) => ({ strategy: choice, ticked }));
  const choices = { search, quiz, panels, map, audit, compare: { ...compare, entrants } };
  const draw = { ...edit, document: `format-2-${present.origin}` };
  return {
    choices: { [kindOf(board).familyOf(board)]: choices },
    settings: { speeds, draw, play, search, quiz, own },
  };
}

/** Throws a `ValiError` or a `Fault` if the work is damaged. */
export function fromWork2(stored: unknown): object {
  const work = v.parse(WORK_2, stored);
  const { texts, past, present, future, mode, leftGame } = work;

  return {
    texts,
    past: past.map(migratedVersion),
    present: migratedVersion(present),
    future: future.map(migratedVersion),
    mode,
    ...migratedPicks(work),
    wayBack: leftGame && { way: leftGame, steps: past.length + future.length },
    progress: migratedProgress(work),
  };
}
