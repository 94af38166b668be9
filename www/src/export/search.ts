/** Which picture the Search export makes. */

import { MapMode } from "../elements/map/map-mode";
import type { Mode } from "../elements/mode";
import { Duel } from "../elements/search/duel";
import type { Session } from "../elements/session";
import { parseChoice, propertiesOf, shownChoice, shownSearch } from "../engine/catalogue";
import { core } from "../engine/core";
import { THE_END } from "../engine/steps";
import { exportWords } from "../i18n/export";
import { gateWords } from "../i18n/gate";
import type { Lang } from "../i18n/table";
import type { Puzzle } from "../model/line";
import type { Control } from "../model/task";
import type { MapView } from "../render/map/scene";
import { methodsOf, pickedMethod } from "../state/methods";
import { stepOf } from "../state/progress";
import { isSecret } from "../state/shown";
import type { Figure } from "./drawing";
import { duelFigure } from "./duel";
import { fetchMapView, mapFigure } from "./map";
import { isPictured } from "./pictured";
import { stepsFigure } from "./steps";

function innermost(view: Mode): Mode {
  return view.inner ? innermost(view.inner) : view;
}

function duelPicture(puzzle: Puzzle, step: number | undefined, lang: Lang): Figure | string {
  const pairings = core.pairings(puzzle.text);
  return pairings ? duelFigure(puzzle, pairings, step ?? THE_END, lang) : exportWords[lang].noPairing;
}

/** The picked search on the map: at the step on show there, and from anywhere else at its end. */
export async function searchOnMap(
  { state, puzzle, view }: Session,
  lang: Lang,
  control: Control,
): Promise<MapView | string> {
  if (isSecret(state)) return gateWords[lang].secret;
  const step = innermost(view) instanceof MapMode ? stepOf(state) : THE_END;
  const choice = shownSearch(pickedMethod(state, "search"));
  return fetchMapView(puzzle, choice, { layout: state.picks.map.layout, step }, lang, control);
}

/**
 * What Search has on show or, from another tab, the search that it would show, run as far as it gets.
 * A sentence says why there is no picture.
 */
export async function searchPicture(
  session: Session,
  lang: Lang,
  control: Control,
): Promise<Figure | string> {
  const { state, puzzle } = session;
  if (isSecret(state)) return gateWords[lang].secret;
  const view = innermost(session.view);
  const step = state.mode === "search" ? stepOf(state) : undefined;
  if (isPictured(view)) return view.picture(lang, control);
  if (view instanceof MapMode) {
    const mapped = await searchOnMap(session, lang, control);
    return typeof mapped === "string" ? mapped : mapFigure(mapped);
  }
  // Compare shows the pairings whatever algorithm is picked.
  if (view instanceof Duel) return duelPicture(puzzle, step, lang);

  const choice = parseChoice(shownChoice(pickedMethod(state, "search")));
  const { algorithm } = choice;
  const pairs =
    propertiesOf(algorithm).family === "pairing" && methodsOf(puzzle).algorithms.includes(algorithm);
  return pairs ? duelPicture(puzzle, step, lang) : stepsFigure(puzzle, choice, step, lang, control);
}
