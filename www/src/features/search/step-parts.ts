/** What the pictures of one step, on a grid or on a graph, give to the screen and to a figure. */

import { choicesOf } from "../../core/choosing";
import { authorSettings } from "../../core/shown";
import type { State } from "../../core/state";
import type { FigureParts, Layout } from "../../core/view";
import { showsTree } from "./picture/parts";
import type { AnyStep } from "./picture/step";

export type StepParts = Pick<Layout, "stage" | "heading" | "panel" | "flooded" | "kind">;
export type StepFigure = Pick<FigureParts, "picture" | "key"> &
  Partial<Pick<FigureParts, "method" | "sentence">>;

/** Whether the step is shown with its tree. */
export function asTree(state: State, step: AnyStep): boolean {
  const { figure } = authorSettings(state);
  return figure ? figure === "tree" : showsTree(step, choicesOf(state, "panels"));
}
