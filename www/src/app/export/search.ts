/** Which picture the Search export makes. */

import { choicesOf } from "../../core/choosing";
import { innermost } from "../../core/slot";
import type { Session } from "../../element/session";
import { parseStrategy, propertiesOf, shownSearch, shownStrategy } from "../../engine/catalogue";
import { core } from "../../engine/core";
import { THE_END } from "../../engine/steps";
import type { Control } from "../../engine/task";
import { fetchMapView, mapPicture } from "../../features/map/export";
import type { MapStep } from "../../features/map/picture/scene";
import { MapView } from "../../features/map/view";
import { Duel } from "../../features/search/duel";
import { duelPicture } from "../../features/search/duel-export";
import { stepsPicture } from "../../features/search/export";
import { Steps } from "../../features/search/steps";
import { methodsOf } from "../../features/strategy/heuristics";
import { pickedMethod } from "../../features/strategy/state";
import { stepOf } from "../../features/tabs";
import type { Lang } from "../../i18n/table";
import type { Puzzle } from "../../kinds/line";
import type { Picture } from "../../ui/picture/picture";
import { isPictured } from "../../ui/picture/pictured";
import { exportWords } from "../../ui/picture/words";

function pairingsPicture(puzzle: Puzzle, step: number | undefined, lang: Lang): Picture | string {
  const pairings = core.pairings(puzzle.text);
  return pairings ? duelPicture(puzzle, pairings, step ?? THE_END, lang) : exportWords[lang].noPairing;
}

/** The picked search on the map: at the step on show there, and from anywhere else at its end. */
export async function searchOnMap(
  { state, puzzle, view }: Session,
  lang: Lang,
  control: Control,
): Promise<MapStep> {
  const step = innermost(view) instanceof MapView ? stepOf(state) : THE_END;
  const strategy = shownSearch(pickedMethod(state, "search"));
  return fetchMapView(puzzle, strategy, { layout: choicesOf(state, "map").layout, step }, lang, control);
}

/**
 * What Search has on show or, from another tab, the search that it would show, run as far as it gets.
 * A sentence says why there is no picture.
 */
export async function searchPicture(
  session: Session,
  lang: Lang,
  control: Control,
): Promise<Picture | string> {
  const { state, puzzle } = session;
  const view = innermost(session.view);
  const step = state.mode === "search" ? stepOf(state) : undefined;
  if (isPictured(view)) return view.picture(lang, control);
  if (view instanceof MapView) return mapPicture(await searchOnMap(session, lang, control));
  // Compare shows the pairings whatever algorithm is picked.
  if (view instanceof Duel) return pairingsPicture(puzzle, step, lang);

  const strategy = parseStrategy(shownStrategy(pickedMethod(state, "search")));
  const { algorithm } = strategy;
  const pairs =
    propertiesOf(algorithm).family === "pairing" && methodsOf(puzzle).algorithms.includes(algorithm);
  if (pairs) return pairingsPicture(puzzle, step, lang);
  const better = view instanceof Steps ? view.search.better : undefined;
  return stepsPicture(puzzle, strategy, step, lang, control, { panels: choicesOf(state, "panels"), better });
}
