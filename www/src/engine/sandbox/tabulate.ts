// The sandbox's work when it has no engine: a function's value at each state of a list.

import { Fault, unplaced } from "../fault";
import type { OwnValues, Steps } from "../own-function";
import type { PuzzleFacts, StateFacts, StepTable, Tabulated } from "./protocol";

function stepsIn(table: StepTable | undefined): Steps {
  return (row, column, toRow, toColumn) => {
    const from = table?.numbers[row]?.[column] ?? -1;
    const to = table?.numbers[toRow]?.[toColumn] ?? -1;
    const steps = table?.steps[from]?.[to] ?? -1;
    return steps < 0 ? undefined : steps;
  };
}

function builtIn({ estimates: names }: PuzzleFacts, state: StateFacts, name: string): number {
  if (!names) throw new Fault(unplaced("estimate-off"));
  const value = state.estimates[names.indexOf(name)];
  // The engine refuses a name with a message too.
  if (value === undefined) throw unplaced("unknown-heuristic", name);
  return value;
}

export function tabulate(own: OwnValues, facts: PuzzleFacts, states: readonly StateFacts[]): Tabulated {
  const steps = stepsIn(facts.steps);
  const values = states.map((state) =>
    own.value(state.cells, facts.goal, (name) => builtIn(facts, state, name), steps),
  );
  return own.failure ? { type: "refused", message: own.failure } : { type: "values", values };
}
