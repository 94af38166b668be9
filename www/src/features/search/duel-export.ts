import type { Pairings } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { gridOf } from "../../kinds";
import { titleOf } from "../../kinds/heading";
import type { Puzzle } from "../../kinds/line";
import { Line } from "../../kinds/line";
import type { Picture } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import { searchWords } from "../strategy/words";
import { duelBoards, duelSentence } from "./picture/duel";

/** The greedy and the optimal pairing, side by side at one step. A step past the end stands for the end. */
export function duelPicture(puzzle: Puzzle, pairings: Pairings, wanted: number, lang: Lang): Picture {
  const board = gridOf(puzzle.board);
  const { greedy, optimal } = pairings;
  const words = searchWords[lang];
  const step = Math.min(wanted, greedy.moves.length);
  const lines = { greedy: new Line(puzzle, greedy.moves), optimal: new Line(puzzle, optimal.moves) };
  return {
    title: titleOf(board, lang),
    subtitle: [words.greedy, words.optimal, exportWords[lang].step(step)].join(" · "),
    sentence: duelSentence(board, pairings, step, lang),
    body: duelBoards(board, { pairings, lines, time: step }, lang),
    width: 910,
    lang,
  };
}
