import { solveMethod } from "../../core/answer/method";
import { isAuto } from "../../core/answer/solving";
import { readMoves, writeMoves } from "../../core/link";
import { viewingOf } from "../../core/progress";
import { puzzleOf } from "../../core/shown";
import type { LinkPart } from "../../core/view";
import { findAlgorithm } from "../../engine/catalogue";
import { hasGrid } from "../../kinds";
import { methodKeys } from "../strategy/link";
import { solveStrategy } from "../strategy/state";
import { watchSolution } from "./state";

/** The method that finds the answer. A link to a step of a solution holds the solution's moves, since another search might find a different one. */
export const solutionLink: LinkPart = {
  write(state) {
    const { watched, watchStep } = viewingOf(state);
    const method = solveMethod(state);
    const isNamed = !isAuto(method) && findAlgorithm(method.algorithm ?? "") !== undefined;
    const heuristic = method.heuristic ?? (isNamed ? solveStrategy(state).heuristic : undefined);
    const { board } = puzzleOf(state);
    // A graph is solved in one go, and so always has the same solution.
    const moves =
      state.mode === "watch" && watched && watchStep && hasGrid(board)
        ? writeMoves(board.start, watched)
        : undefined;
    return { ...methodKeys({ ...method, heuristic }), moves };
  },

  read: ({ moves }) =>
    moves ? [(state) => watchSolution(readMoves(puzzleOf(state).text, moves))(state)] : [],
};
