/**
 * A page is printed as it stands, with no time to run a search. So a figure that is laid out but off the screen draws
 * itself too: after those on the screen, and one at a time.
 */

import type { Session } from "./session";

interface Sleeper extends Element {
  readonly session: Session | undefined;
  isAwake: boolean;
}

const TURN_MS = 100;
/** A figure whose step takes longer than this many turns to arrive holds up the others no more. */
const MOST_TURNS = 20;

const figures = new Set<Sleeper>();

export function wakeInTurn(figure: Sleeper): void {
  if (figures.size === 0) setTimeout(takeTurn, TURN_MS, 0);
  figures.add(figure);
}

function isDrawing({ isAwake, isConnected, session }: Sleeper): boolean {
  return isAwake && isConnected && session?.playhead.hasArrived === false;
}

function takeTurn(waited: number): void {
  const isBusy = waited < MOST_TURNS && [...figures].some(isDrawing);
  if (!isBusy) {
    for (const figure of figures)
      if (figure.isAwake || figure.getClientRects().length === 0) figures.delete(figure);
    const [next] = figures;
    if (next) next.isAwake = true;
  }
  if (figures.size > 0) setTimeout(takeTurn, TURN_MS, isBusy ? waited + 1 : 0);
}
