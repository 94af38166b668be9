// The browser's own JavaScript engine. It is fast, but its memory can't be limited, so it runs no code that is judged.

import { type Heuristic, withGrids } from "../own-arguments";
import type { RunScript } from "./javascript";

export const runNatively: RunScript = (script) => {
  // biome-ignore lint/security/noGlobalEval: running the source is the purpose, and the sandbox is the guard.
  const heuristic: unknown = globalThis.eval(script);
  return typeof heuristic === "function" ? withGrids(heuristic as Heuristic) : undefined;
};
