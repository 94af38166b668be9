// The script that runs inside QuickJS before the student's code. The build gives it to ../machine.ts as text.

import { type Heuristic, withGrids } from "../../../own-arguments";
import type { Steps } from "../../../own-function";
import type { Printer } from "../../compiler";
import { captureConsole } from "../../console";
import { addBrowserGlobals } from "./globals";

/** The worker's functions, which are the only ways out of QuickJS. */
export interface Outside extends Printer {
  estimate(name: string): number;
  steps: Steps;
}

export interface Inside {
  /** Wraps the student's heuristic in a function that takes a state as text. */
  adopt(heuristic: Heuristic): (cells: string, goal: string) => unknown;
  textOf(value: unknown): string;
  /** Gives nothing unless an Error was thrown. */
  stackOf(thrown: unknown): string | undefined;
}

const LONGEST_TEXT = 2000;

function connect({ print, isFull, estimate, steps }: Outside): Inside {
  addBrowserGlobals();
  captureConsole({ print, isFull });
  const asked = {
    estimate: (name: string): number => estimate(String(name)),
    steps,
  };
  return {
    adopt(heuristic) {
      const evaluate = withGrids(heuristic);
      return (cells, goal) => evaluate({ cells, goal, ...asked });
    },
    textOf: (value) => String(value).slice(0, LONGEST_TEXT),
    stackOf: (thrown) => (thrown instanceof Error ? String(thrown.stack).slice(0, LONGEST_TEXT) : undefined),
  };
}

Object.assign(globalThis, { connect });
