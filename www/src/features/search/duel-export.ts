import type { Pairings } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { titleOf } from "../../kinds/grid/heading";
import { Line, type Puzzle } from "../../kinds/grid/line";
import { moment, still } from "../../kinds/grid/picture/scene";
import {
  boardDrawing,
  captioned,
  column,
  type Drawing,
  narrated,
  type Picture,
  paragraph,
  row,
  titled,
} from "../../ui/picture/drawing";
import { exportWords } from "../../ui/picture/words";
import { searchWords } from "../strategy/words";
import { withPairing } from "./picture/pairing";

const BOARD = 360;

/** The greedy and the optimal pairing, side by side at one step. A step past the end stands for the end. */
export function duelPicture(puzzle: Puzzle, pairings: Pairings, wanted: number, lang: Lang): Picture {
  const { board } = puzzle;
  const words = searchWords[lang];
  const greedy = pairings.greedy.moves.length;
  const optimal = pairings.optimal.moves.length;
  const step = Math.min(wanted, greedy);
  const side = (name: keyof Pairings): Drawing => {
    const { trips, moves } = pairings[name];
    const [kind, colour] = moves.length === optimal ? ["closer", "good"] : ["level", "warn"];
    const time = Math.min(step, moves.length);
    const scene = withPairing(moment(board, new Line(puzzle, moves), time), pairings[name], time, kind, lang);
    const sum = trips.length > 1 ? `${trips.map(({ length }) => length).join(" + ")} = ` : "";
    return column(
      [
        paragraph(words[name], 19, BOARD),
        boardDrawing(scene, BOARD),
        paragraph(`${sum}${moves.length}`, 19, BOARD, colour),
      ],
      8,
    );
  };
  const goal = captioned(still(board, board.goal), 130, commonWords[lang].goal);
  const body = row([side("greedy"), side("optimal"), goal], 32);
  const facts = [words.greedy, words.optimal, exportWords[lang].step(step)];
  return titled(
    titleOf(board, lang),
    facts.join(" · "),
    narrated(words.pairings(greedy, optimal), body),
    lang,
  );
}
