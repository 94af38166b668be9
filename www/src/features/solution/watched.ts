import { solveMethod } from "../../core/answer/method";
import { isAuto } from "../../core/answer/solving";
import { viewingOf } from "../../core/progress";
import { authorSettings } from "../../core/shown";
import type { Context } from "../../core/view";
import type { Move } from "../../kinds/grid/squares";
import { Line } from "../../kinds/line";
import { costOf } from "../../kinds/moves";
import { watchSolution } from "./state";

type Moves = readonly Move[];

const NO_MOVES: Moves = [];
/** A named search's order is fixed, so a solution of its own with more moves than this is left to be found again. */
const MOST_RECORDED = 1000;

/** The solution that is on the board. A better one takes its place only where nobody would be disturbed. */
export class Watched {
  line: Line;
  /** The solution that a link, or an earlier visit, left part of the way. */
  #resumed: Moves | undefined;
  /** The last resumed solution that was put on the board, and the last solution that was recorded in the state. */
  #linked: Moves | undefined;
  #recorded: Moves | undefined;
  /** The step that the solution opened at, for as long as the reader has not left it. */
  #openedAt: number | undefined;

  constructor(
    private readonly context: Pick<Context, "state" | "puzzle" | "answer" | "playhead" | "dispatch">,
  ) {
    this.line = new Line(context.puzzle, NO_MOVES);
  }

  get moves(): Moves {
    return this.line.moves;
  }

  /** Whether the reader has played, stepped or scrubbed since the solution came. */
  get isTouched(): boolean {
    return this.#openedAt === undefined;
  }

  /** Whether a better solution is known than the one on the board. */
  get isOutdated(): boolean {
    const { puzzle, answer } = this.context;
    return costOf(puzzle.board, answer.moves) < costOf(puzzle.board, this.moves);
  }

  /** Puts the solution that is to be watched on the board. */
  follow(): void {
    const { state, puzzle, playhead } = this.context;
    const had = this.moves.length > 0;
    const { watched } = viewingOf(state);
    if (watched !== this.#recorded) this.#resumed = watched;
    if (playhead.isPlaying || playhead.isHeld || playhead.step !== this.#openedAt) this.#openedAt = undefined;
    const moves = this.#chosen();
    if (moves !== this.moves || puzzle !== this.line.puzzle) this.line = new Line(puzzle, moves);
    if (!had) this.#openedAt = playhead.step;
    if (moves.length > 0) this.#record();
  }

  /** The better solution opens at its start, and plays if the old one was playing. */
  takeBest(): void {
    const { puzzle, answer, playhead } = this.context;
    const { isPlaying } = playhead;
    playhead.seek(0);
    this.line = new Line(puzzle, answer.moves);
    if (isPlaying) playhead.play();
  }

  #chosen(): Moves {
    const { state, answer, playhead } = this.context;
    const best = answer.moves;
    // `auto` may have shown a longer solution on its way. A named algorithm's length is always the same.
    const fits = best.length > 0 && (isAuto(solveMethod(state)) || this.#resumed?.length === best.length);
    const linked = fits ? this.#resumed : undefined;
    const isNewLink = linked !== undefined && linked !== this.#linked;
    this.#linked = linked;
    if (isNewLink) return playhead.step > 0 ? linked : best;
    return best.length === 0 || this.moves.length === 0 || this.#isFree ? best : this.moves;
  }

  /** Whether the solution on the board can be changed without disturbing anyone. */
  get #isFree(): boolean {
    const { state, answer, playhead } = this.context;
    const { time, first, isPlaying, isHeld } = playhead;
    if (isHeld) return false;
    if (time === 0 || (authorSettings(state).loop && isPlaying && time === first)) return true;
    // A step or a range in the markup is meant as part of the shortest solution.
    const isUntouched = !this.isTouched && this.moves !== this.#linked;
    return isUntouched && answer.solution.value?.status === "solved";
  }

  #record(): void {
    const { state, playhead } = this.context;
    const isWorthIt = playhead.step > 0 && (this.moves.length <= MOST_RECORDED || isAuto(solveMethod(state)));
    this.#recorded = isWorthIt ? this.moves : undefined;
    this.context.dispatch(watchSolution(this.#recorded));
  }
}
