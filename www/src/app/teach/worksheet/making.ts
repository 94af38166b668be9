import { untitled } from "../../../core/deck";
import { core } from "../../../engine/core";
import type { Control } from "../../../engine/task";
import type { Puzzle } from "../../../kinds/line";
import type { Ask } from "../questions/ask";
import { newBoards, twinsOf } from "../questions/boards";
import { withSteps } from "../questions/steps";
import type { Sheet } from "./link";

/** From what a teacher has chosen to a worksheet's boards and questions. */

export interface Recipe {
  /** The boards of the first version, or how to make new ones. */
  readonly boards:
    | readonly Puzzle[]
    | { readonly like: Puzzle; readonly count: number; readonly distance: number | undefined };
  readonly asks: readonly Ask[];
  readonly steps: number | undefined;
  readonly versions: number;
}

export interface Made extends Pick<Sheet, "versions" | "asks"> {
  /** Whether some board has too few others like it, and so is in several versions. */
  readonly repeats: boolean;
}

async function firstVersion({ boards }: Recipe, control: Control): Promise<readonly Puzzle[]> {
  if (!("like" in boards)) return boards;
  const texts = await newBoards(boards.like, boards.count, boards.distance, control);
  return texts.map((text) => core.describe(text));
}

export async function makeSheet(recipe: Recipe, control: Control): Promise<Made> {
  const first = await firstVersion(recipe, control);
  const taken = new Set(first.map(({ text }) => untitled(text)));
  const alike: Puzzle[][] = [];
  for (const puzzle of first) {
    const twins = await twinsOf(puzzle, recipe.versions - 1, recipe.asks, taken, control);
    for (const twin of twins) taken.add(twin);
    alike.push([puzzle, ...twins.map((text) => core.describe(text))]);
  }
  const versions = Array.from({ length: recipe.versions }, (_, version) =>
    alike.flatMap((boards) => boards[version % boards.length] ?? []),
  );
  return {
    versions,
    asks: await withSteps(recipe.asks, alike.flat(), recipe.steps, control),
    repeats: alike.some(({ length }) => length < recipe.versions),
  };
}
