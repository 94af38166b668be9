import type { Pairings } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { givenTitle } from "../../kinds/heading";
import type { Puzzle } from "../../kinds/line";
import { Line } from "../../kinds/line";
import type { Picture, Series } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { searchWords } from "../strategy/words";
import { duelBoards, duelSentence } from "./picture/duel";

/** The greedy and the optimal pairing, side by side at one step. A step past the end stands for the end. */
function duelPicture(puzzle: Puzzle, pairings: Pairings, wanted: number, lang: Lang): Picture {
  const board = gridOf(puzzle.board);
  const { greedy, optimal } = pairings;
  const words = searchWords[lang];
  const step = Math.min(wanted, greedy.moves.length);
  const lines = { greedy: new Line(puzzle, greedy.moves), optimal: new Line(puzzle, optimal.moves) };
  return {
    title: givenTitle(board, lang),
    subtitle: [words.greedy, words.optimal, exportWords[lang].step(step)].join(" · "),
    sentence: duelSentence(board, pairings, step, lang),
    body: duelBoards(board, { pairings, lines, time: step }, lang),
    width: 910,
    step,
    lang,
  };
}

export function duelSeries(puzzle: Puzzle, pairings: Pairings, lang: Lang): Series {
  return {
    last: pairings.greedy.moves.length,
    hasEnded: true,
    pictureAt: (step) => duelPicture(puzzle, pairings, step, lang),
  };
}
