// The engine alone, as a script for engine.spec.ts.

import { run } from "../../www/src/engine/client";
import { faultOf } from "../../www/src/engine/fault";
import { GUARINI, HOPELESS } from "./engine-boards";

const stop = new AbortController();
const outcomes: Promise<unknown>[] = [];
const explain = (error: unknown) => (error === stop.signal.reason ? "aborted" : faultOf(error).code);

const engine = {
  /** The length of a small puzzle's solution, or the code of the fault. */
  quick: () =>
    run("solve", { puzzle: GUARINI, options: {} }).then(
      (answer) => (answer.status === "solved" ? answer.length : answer.status),
      explain,
    ),
  /** Resolves once a new endless job has had a turn. */
  startEndless: () =>
    new Promise<void>((resolve) => {
      const request = {
        puzzle: HOPELESS,
        options: { algorithm: "idastar", heuristic: "misplaced" },
      } as const;
      outcomes.push(
        run("solve", request, { signal: stop.signal, onProgress: () => resolve() }).catch(explain),
      );
    }),
  abort: () => stop.abort(),
  outcomes: () => Promise.all(outcomes),
};

declare global {
  interface Window {
    engine: typeof engine;
  }
}
window.engine = engine;
