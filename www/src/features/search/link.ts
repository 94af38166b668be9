import { changeSettings, choicesOf, chooseByLink, figureOf } from "../../core/choosing";
import type { LinkKeys } from "../../core/link";
import { puzzleOf } from "../../core/shown";
import type { Action, State } from "../../core/state";
import type { Lab, LinkPart } from "../../core/view";
import { usualHeuristic } from "../strategy/heuristics";
import { methodIn, methodKeys } from "../strategy/link";
import { namedMethod } from "../strategy/state";
import { FIGURE_LABS, labOf, showPicture, strategyIn } from "./state";
import { labsOn } from "./view-menu";

const PANELS = ["code", "bits", "tree"] as const;

/** The keys of Search, with those of whichever of `labs` is open. */
export function searchLink(labs: readonly Lab[]): LinkPart {
  const labNamed = (name: string | undefined): Lab | undefined => labs.find(({ id }) => id === name);

  const write = (state: State): LinkKeys => {
    const lab = labsOn({ labs, puzzle: puzzleOf(state) }).find(({ id }) => id === labOf(state));
    const method = namedMethod(state, "search");
    const strategy = strategyIn(state, lab);
    // The link names the heuristic even where it is the usual one, so that no other default can take its place.

    const heuristic = strategy.heuristic && (method.heuristic ?? usualHeuristic(puzzleOf(state)));
    const panels = PANELS.filter((name) => choicesOf(state, "panels")[name]).join();
    return {
      view: lab?.id,
      ...(lab ? lab.link.write(state) : { panels }),
      ...methodKeys({ ...strategy, algorithm: method.algorithm, heuristic }),
    };
  };

  const read = (keys: LinkKeys): Action[] => {
    const panels = PANELS.filter((name) => keys.panels?.includes(name)).map((name) => [name, true]);
    const figure = figureOf(keys.figure);
    const lab = labNamed(keys.view ?? (figure && FIGURE_LABS[figure]));
    return [
      changeSettings("search", { lab: keys.view || undefined }),
      chooseByLink("search", methodIn(keys)),
      chooseByLink("panels", Object.fromEntries(panels)),
      showPicture(figure),
      ...(lab?.link.read(keys) ?? []),
    ];
  };

  return { write, read };
}
