import type { TemplateResult } from "lit";
import type { Action } from "../../core/state";
import type { Context, Lab } from "../../core/view";
import { hasGrid } from "../../kinds";
import { select } from "../../ui/controls";
import { searchWords } from "../strategy/words";
import { openLab } from "./state";

interface Entry {
  readonly id: string;
  readonly name: string;
  readonly isOpen: boolean;
  readonly actions: readonly Action[];
}

/** The labs that the puzzle on show has. */
export function labsOn({ labs, puzzle }: Pick<Context, "labs" | "puzzle">): readonly Lab[] {
  return labs.filter(({ needsGrid }) => !needsGrid || hasGrid(puzzle.board));
}

function entriesOf(lab: Lab, isOpen: boolean, context: Context): Entry[] {
  const open = openLab(lab.id);
  const views = lab.views?.(context);
  if (!views) return [{ id: lab.id, name: lab.name[context.language], isOpen, actions: [open] }];
  return views.map(({ id, name, isChosen, choose }) => ({
    id: `${lab.id}-${id}`,
    name,
    isOpen: isOpen && isChosen,
    actions: [choose, open],
  }));
}

/** The one menu that chooses among all the views of Search. */
export function viewMenu(context: Context, open: Lab | undefined): TemplateResult {
  const words = searchWords[context.language];
  const steps: Entry = { id: "steps", name: words.steps, isOpen: !open, actions: [openLab(undefined)] };
  const entries = [steps, ...labsOn(context).flatMap((lab) => entriesOf(lab, lab === open, context))];
  return select(
    words.view,
    entries.map(({ id, name }) => [id, name]),
    (entries.find(({ isOpen }) => isOpen) ?? steps).id,
    (chosen) => context.dispatch(...(entries.find(({ id }) => id === chosen)?.actions ?? [])),
  );
}
