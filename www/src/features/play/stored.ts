import * as v from "valibot";
import { storedCount, storedFlag, storedMoves } from "../../core/stored";
import { GAME_NAMES } from "./state";

const game = v.pipe(
  v.object({
    moves: storedMoves,
    step: storedCount,
    bySolver: v.array(storedCount),
    finishProved: v.boolean(),
    help: v.picklist(["none", "taken", "before-restart"]),
  }),
  v.check(({ step, moves }) => step <= moves.length),
);

export const storedGameName = v.picklist(GAME_NAMES);
export const storedGames = v.record(storedGameName, game);
export const storedPlaySettings = v.object({
  coached: storedFlag,
  explores: storedFlag,
  map: storedFlag,
  deadSquares: storedFlag,
});
