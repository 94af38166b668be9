import { choicesOf, chooseByLink } from "../../core/choosing";
import type { Action } from "../../core/state";
import type { LinkPart } from "../../core/view";
import { parseStrategy } from "../../engine/catalogue";
import { mapLink } from "../map/link";
import type { Entrant } from "./state";

/** A race as a link holds it: `bfs,astar.matching,astar.matching.2`. Every informed search has its heuristic. */
export function writeRace(entrants: readonly Entrant[]): string {
  const names = entrants
    .filter(({ ticked }) => ticked)
    .map(({ strategy }) =>
      [strategy.algorithm, strategy.heuristic, strategy.weight].filter(Boolean).join("."),
    );
  return names.join();
}

/** A search that a link names without a heuristic has the engine's default, as it has had in every release. */
export function readRace(text: string): Entrant[] {
  return text
    .trim()
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((name) => {
      const [algorithm = "", heuristic, ...digits] = name.split(".");
      const weight = Number(digits.join("."));
      const settings = { ...(heuristic && { heuristic }), ...(weight > 0 && { weight }) };
      return { strategy: parseStrategy({ algorithm, ...settings }), ticked: true };
    });
}

export const compareLink: LinkPart = {
  write(state) {
    const { duel, table, maps, many, each, deepest, entrants } = choicesOf(state, "compare");
    const flags = Object.entries({ duel, table, maps, many }).map(([name, isSet]) => [
      name,
      isSet ? "1" : undefined,
    ]);
    return {
      ...Object.fromEntries(flags),
      ...(many && { each: each?.toString(), deepest: deepest?.toString() }),
      race: entrants && writeRace(entrants),
      ...(maps && mapLink.write(state)),
    };
  },

  read(keys) {
    const choices = {
      duel: keys.duel === "1",
      table: keys.table === "1",
      maps: keys.maps === "1",
      many: keys.many === "1",
      each: Number(keys.each) || undefined,
      deepest: Number(keys.deepest) || undefined,
      entrants: keys.race ? readRace(keys.race) : undefined,
    };
    // A link does not say how long a search is allowed, so the reader's choice stays.
    const withSeconds: Action = (state) =>
      chooseByLink("compare", { ...choices, seconds: choicesOf(state, "compare").seconds })(state);
    return [withSeconds, ...(choices.maps ? mapLink.read(keys) : [])];
  },
};
