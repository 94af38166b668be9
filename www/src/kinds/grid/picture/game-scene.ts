import type { Board } from "../../../engine/types";
import type { GameShown } from "../../kind";
import type { LegalMove } from "../../legal-move";
import { Line } from "../../line";
import type { Shape } from "../blocks";
import { evidenceMarks } from "../impossibility";
import { type Cell, type Move, sameCell } from "../squares";
import { legalMoveMarks } from "./coaching";
import { type Arrow, arrowsAlong, type Flight, moment, type Scene, shapeOn } from "./scene";

/** A game that is played by hand, at one instant. */
export interface Instant extends GameShown {
  /** The moves made. */
  readonly step: number;
  /** The first cell of the piece that has been picked up. */
  readonly held: Cell | undefined;
  readonly dragged: Omit<Flight, "id"> | undefined;
  /** The piece whose moves are shown. */
  readonly inHand: Cell | undefined;
  readonly legal: readonly LegalMove[];
}

export function gameScene(board: Board, line: Line, instant: Instant): Scene {
  const { step, time, held, dragged, inHand, legal, coached, hint, answer } = instant;
  const shapeAt = (cell: Cell): Shape => shapeOn(board, line.after(step).squares, cell);
  const arrowsOf = (move: Move): Arrow[] => {
    const route = new Line({ text: line.after(step).text, board }, [move]).route(0);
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
