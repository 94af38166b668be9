import type { AnyBoard } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { givenTitle } from "../../kinds/heading";
import type { Picture } from "../../ui/picture/picture";
import type { Race } from "./race";
import { raceStage, raceSummary, raceTable } from "./race-table";
import type { Entrant } from "./state";
import { compareWordsOn } from "./words";

/** The race as it stands, with a row for each entrant that is in it. Each was allowed `seconds`. */
export function racePicture(
  board: AnyBoard,
  entrants: readonly Entrant[],
  race: Race,
  seconds: number,
  lang: Lang,
): Picture {
  const words = compareWordsOn(board, lang);
  const runners = entrants.filter(({ ticked }) => ticked);
  return {
    title: givenTitle(board, lang),
    subtitle: `${words.race} · ${words.allowed(seconds)}`,
    sentence: raceSummary(entrants, race, lang),
    body: raceStage(board, raceTable(runners, race, lang), lang),
    width: 1200,
    lang,
  };
}
