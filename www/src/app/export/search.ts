/** Which picture the Search export makes. */

import { stepOf } from "../../core/progress";
import { isSecret } from "../../core/shown";
import type { View } from "../../core/view";
import { gateWords } from "../../element/gate-words";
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
import { methodsOf, pickedMethod } from "../../features/strategy/state";
import type { Lang } from "../../i18n/table";
import type { Puzzle } from "../../kinds/grid/line";
import type { Picture } from "../../ui/picture/picture";
import { isPictured } from "../../ui/picture/pictured";
import { exportWords } from "../../ui/picture/words";

function innermost(view: View): View {
  return view.inner ? innermost(view.inner) : view;
}

function pairingsPicture(puzzle: Puzzle, step: number | undefined, lang: Lang): Picture | string {
  const pairings = core.pairings(puzzle.text);
  return pairings ? duelPicture(puzzle, pairings, step ?? THE_END, lang) : exportWords[lang].noPairing;
}

/** The picked search on the map: at the step on show there, and from anywhere else at its end. */
export async function searchOnMap(
  { state, puzzle, view }: Session,
  lang: Lang,
  control: Control,
): Promise<MapStep | string> {
  if (isSecret(state)) return gateWords[lang].secret;
  const step = innermost(view) instanceof MapView ? stepOf(state) : THE_END;
  const strategy = shownSearch(pickedMethod(state, "search"));
  return fetchMapView(puzzle, strategy, { layout: state.picks.map.layout, step }, lang, control);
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
  if (isSecret(state)) return gateWords[lang].secret;
  const view = innermost(session.view);
  const step = state.mode === "search" ? stepOf(state) : undefined;
  if (isPictured(view)) return view.picture(lang, control);
  if (view instanceof MapView) {
    const mapped = await searchOnMap(session, lang, control);
    return typeof mapped === "string" ? mapped : mapPicture(mapped);
  }
  // Compare shows the pairings whatever algorithm is picked.
  if (view instanceof Duel) return pairingsPicture(puzzle, step, lang);

  const strategy = parseStrategy(shownStrategy(pickedMethod(state, "search")));
  const { algorithm } = strategy;
  const pairs =
    propertiesOf(algorithm).family === "pairing" && methodsOf(puzzle).algorithms.includes(algorithm);
  return pairs
    ? pairingsPicture(puzzle, step, lang)
    : stepsPicture(puzzle, strategy, step, lang, control, state.picks.panels);
}
