/** Making a file is long work on the page's own thread. It is done in short turns, so that the page still answers. */

import type { Control } from "../../engine/task";

const TURN_MS = 30;

let turnEnds = 0;

/** A timer would do, but a tab that is out of sight gets only one a second. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Lets the page run, if the work has had its turn. Throws if the work has been cancelled. */
export async function giveWay(signal?: AbortSignal): Promise<void> {
  if (performance.now() > turnEnds) {
    await nextTask();
    turnEnds = performance.now() + TURN_MS;
  }
  signal?.throwIfAborted();
}

export interface Work {
  readonly control: Control;
  /** Is told how much is done, from 0 to 1. */
  readonly report: (part: number) => void;
}

/** The part of some work that fills its progress bar between these two points. */
export function stageOf({ control, report }: Work, from: number, to: number): Work {
  return { control, report: (part) => report(from + part * (to - from)) };
}

/** Makes something of each item, one after another. */
export async function eachInTurn<Item, Result>(
  items: readonly Item[],
  { control, report }: Work,
  make: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    await giveWay(control.signal);
    results.push(await make(item));
    report(results.length / items.length);
  }
  return results;
}
