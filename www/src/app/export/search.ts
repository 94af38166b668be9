import { choicesOf } from "../../core/choosing";
import { innermost } from "../../core/slot";
import type { State } from "../../core/state";
import type { Session } from "../../element/session";
import type { Strategy } from "../../engine/catalogue";
import { parseStrategy, propertiesOf, shownSearch, shownStrategy } from "../../engine/catalogue";
import { core } from "../../engine/core";
import { THE_END } from "../../engine/steps";
import { Lineup } from "../../features/compare/lineup";
import { Maps } from "../../features/compare/maps";
import { mapsSeries } from "../../features/compare/maps-export";
import { textbookEntrants } from "../../features/compare/race";
import { sidesSeries } from "../../features/compare/sides-export";
import { compareWords } from "../../features/compare/words";
import type { MappedSearch, MapUse } from "../../features/map/export";
import { fetchMappedSearches, mapSeries } from "../../features/map/export";
import { MapView } from "../../features/map/view";
import { Duel } from "../../features/search/duel";
import { duelSeries } from "../../features/search/duel-export";
import { stepsSeries } from "../../features/search/export";
import { methodsOf } from "../../features/strategy/heuristics";
import { pickedMethod } from "../../features/strategy/state";
import { stepOf } from "../../features/tabs";
import { gridOf } from "../../kinds/index";
import type { Series } from "../../ui/picture/picture";
import { exportWords } from "../../ui/picture/words";
import type { Order } from "./order";

/** Which search an export shows, and in which picture. */

/** A series, with the word by which the names of its files tell it from others. */
export interface NamedSeries extends Series {
  readonly name: string;
}

/** The step that Search has on show. From another tab, a search is shown at its end. */
export function stepOnShow(state: State): number {
  return state.mode === "search" ? Math.min(stepOf(state), THE_END) : THE_END;
}

export function pickedSearch({ state }: Session): Strategy {
  return parseStrategy(shownStrategy(pickedMethod(state, "search")));
}

function pairingsSeries({ session: { puzzle }, lang }: Order): NamedSeries | string {
  const pairings = core.pairings(puzzle.text);
  return pairings ? { ...duelSeries(puzzle, pairings, lang), name: "pairings" } : exportWords[lang].noPairing;
}

function onMaps({ session, lang, control }: Order, strategies: readonly Strategy[]): Promise<MappedSearch[]> {
  return fetchMappedSearches(
    session.puzzle,
    strategies,
    choicesOf(session.state, "map").layout,
    lang,
    control,
  );
}

/** The picked search, flooding the map. */
export async function searchOnMap(order: Order, use: MapUse): Promise<NamedSeries> {
  const strategy = shownSearch(pickedMethod(order.session.state, "search"));
  const [search] = await onMaps(order, [strategy]);
  if (!search) throw new Error("The map has no search.");
  return { ...mapSeries(search, use), name: `${strategy.algorithm}-map` };
}

export function showsMap({ view }: Session): boolean {
  return innermost(view) instanceof MapView;
}

/** The picked search as far as these stops, in the picture that Search gives it. A sentence says why there is none. */
export async function searchSeries(
  order: Order,
  stops: readonly number[],
  use: MapUse,
): Promise<NamedSeries | string> {
  const { session, lang, control } = order;
  const { state, puzzle } = session;
  if (showsMap(session)) return searchOnMap(order, use);
  // Compare shows the pairings whatever algorithm is picked.
  if (innermost(session.view) instanceof Duel) return pairingsSeries(order);

  const strategy = pickedSearch(session);
  const { algorithm } = strategy;
  const pairs =
    propertiesOf(algorithm).family === "pairing" && methodsOf(puzzle).algorithms.includes(algorithm);
  if (pairs) return pairingsSeries(order);
  const panels = choicesOf(state, "panels");
  return { ...(await stepsSeries(puzzle, strategy, { stops, panels }, lang, control)), name: algorithm };
}

/** The searches that Compare has side by side, or would have. */
export function comparedSearches(session: Session): Strategy[] {
  const usual = innermost(session.view) instanceof Maps ? textbookEntrants : undefined;
  return new Lineup(session, usual).sideBySide.map(({ strategy }) => strategy);
}

/** Those searches in step: on their maps if Compare shows them so, and otherwise on the board. */
export async function compareSeries(order: Order, stops: readonly number[]): Promise<NamedSeries | string> {
  const { session, lang, control } = order;
  const { puzzle } = session;
  const strategies = comparedSearches(session);
  if (strategies.length === 0) return compareWords[lang].noPanes;
  const series =
    innermost(session.view) instanceof Maps
      ? mapsSeries(gridOf(puzzle.board), await onMaps(order, strategies), lang)
      : await sidesSeries(puzzle, strategies, stops, lang, control);
  return { ...series, name: "compare" };
}
