import { nothing } from "lit";
import { Fault } from "../engine/fault";
import { problem } from "../render/status";
import type { Host, Mode } from "./mode";

/** The view that `create` makes or, if it throws a `Fault`, one that shows the fault's message. */
export function viewOrProblem(host: Host, create: () => Mode): Mode {
  try {
    return create();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const empty = { stage: nothing, heading: nothing, panel: nothing, bar: nothing } as const;
    return { render: () => ({ ...empty, lead: problem(error.detail, host.language) }) };
  }
}
