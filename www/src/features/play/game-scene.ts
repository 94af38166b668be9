import type { Answer } from "../../engine/types";
import type { Shape } from "../../kinds/grid/blocks";
import { evidenceMarks } from "../../kinds/grid/impossibility";
import { Line } from "../../kinds/grid/line";
import {
  type Arrow,
  arrowsAlong,
  type Flight,
  moment,
  type Scene,
  shapeOn,
} from "../../kinds/grid/picture/scene";
import { type Cell, type Move, sameCell } from "../../kinds/grid/squares";
import { type LegalMove, legalMoveMarks } from "./coaching";
import type { Game } from "./game";

/** A game that is played by hand, at one instant. */
export interface Instant {
  /** The moves made, and where their animation has got to. */
  readonly step: number;
  readonly time: number;
  /** The first cell of the piece that has been picked up. */
  readonly held: Cell | undefined;
  readonly dragged: Omit<Flight, "id"> | undefined;
  /** The piece whose moves are shown. */
  readonly inHand: Cell | undefined;
  readonly legal: readonly LegalMove[];
  readonly coached: boolean;
  readonly hint: Move | undefined;
  /** If it is impossible, its evidence is marked. */
  readonly answer: Answer | undefined;
}

export function gameScene(game: Game, instant: Instant): Scene {
  const { step, time, held, dragged, inHand, legal, coached, hint, answer } = instant;
  const { board, line } = game;
  const shapeAt = (cell: Cell): Shape => shapeOn(board, line.after(step).squares, cell);
  const arrowsOf = (move: Move): Arrow[] => {
    const route = new Line({ text: game.position(step).text, board }, [move]).route(0);
    return arrowsAlong(route, shapeAt(move.from), "hint");
  };
  const scene = moment(board, line, held ? step : time);
  const piece = scene.pieces.find(({ cell }) => sameCell(cell, held));
  const { marks, reveals } = legalMoveMarks(
    scene.flight ? [] : legal,
    scene.flight ? held : inHand,
    shapeAt,
    board,
  );
  const lastMove = held || coached ? [] : (scene.marks ?? []);
  return {
    ...scene,
    flight: piece && dragged ? { id: piece.id, ...dragged } : scene.flight,
    marks: [...lastMove, ...evidenceMarks(answer, board).start, ...marks],
    arrows: hint ? arrowsOf(hint) : [],
    reveals,
  };
}
