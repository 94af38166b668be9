/** A search as an export sees it: first run as far as is wanted, and then asked for any of its steps. */

import type { Strategy } from "../../engine/catalogue";
import { THE_END } from "../../engine/steps";
import type { Control } from "../../engine/task";
import type { Frame, Options } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import type { Puzzle } from "../../kinds/line";
import type { AnyStep } from "./picture/step";
import { stepOfSearch } from "./picture/step";
import { frameAt, LOOK_AHEAD } from "./tracing";

/** A search that has not ended after this long is pictured where it is. */
const PATIENCE_MS = 3000;

export interface FollowedSearch {
  /** Every step's charts take their scale from this frame, and so hold still. */
  readonly furthest: Frame;
  viewAt(step: number): Promise<AnyStep>;
}

/** The engine keeps the search between requests, so each stride goes on from the last. */
async function furthestFrame(
  puzzle: string,
  options: Options,
  stops: readonly number[],
  control: Control,
): Promise<Frame> {
  const deadline = performance.now() + (stops.includes(THE_END) ? PATIENCE_MS : 0);
  const least = Math.max(LOOK_AHEAD, ...stops.filter((stop) => stop < THE_END));
  for (let step = least; ; step = Math.min(2 * step, THE_END)) {
    const frame = await frameAt(puzzle, options, step, control);
    if (frame.answer || step === THE_END || performance.now() >= deadline) return frame;
  }
}

/** Throws a `Fault` if the engine cannot trace it. */
export async function followSearch(
  { board, text }: Puzzle,
  strategy: Strategy,
  stops: readonly number[],
  lang: Lang,
  control: Control,
): Promise<FollowedSearch> {
  const furthest = await furthestFrame(text, strategy, stops, control);
  // Going back replays a search from its start, so no step is fetched twice.
  const frames = new Map([[furthest.step, furthest]]);
  return {
    furthest,
    async viewAt(wanted) {
      const step = furthest.answer ? Math.min(wanted, furthest.step) : wanted;
      const frame = frames.get(step) ?? (await frameAt(text, strategy, step, control));
      frames.set(step, frame);
      return stepOfSearch(board, strategy, frame, furthest, lang);
    },
  };
}
