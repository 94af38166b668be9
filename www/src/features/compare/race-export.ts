import { svg } from "lit";
import type { Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { titleOf } from "../../kinds/grid/heading";
import { still } from "../../kinds/grid/picture/scene";
import {
  captioned,
  column,
  type Drawing,
  label,
  narrated,
  type Picture,
  paragraph,
  row,
  titled,
} from "../../ui/picture/drawing";
import { tableDrawing } from "../../ui/picture/table";
import { strategyName } from "../strategy/name";
import { searchWords } from "../strategy/words";
import type { Race } from "./race";
import {
  MEASURES,
  type Measure,
  measureText,
  type Result,
  raceSummary,
  resultOf,
  shareOf,
} from "./race-table";
import type { Entrant } from "./state";
import { compareWordsOn } from "./words";

const BAR = { width: 170, height: 6 };
/** Room for a remark such as "stopped, at least 24". A longer one wraps. */
const REMARKS = 200;
const COLOURS: Record<string, string> = {
  proved: "good",
  unproved: "accent",
  stopped: "warn",
  cancelled: "warn",
  failed: "bad",
};

/** The race as it stands, with a row for each entrant that is in it. Each was allowed `seconds`. */
export function racePicture(
  board: Board,
  entrants: readonly Entrant[],
  race: Race,
  seconds: number,
  lang: Lang,
): Picture {
  const words = compareWordsOn(board, lang);
  const runners = entrants
    .filter(({ ticked }) => ticked)
    .map((entrant) => ({ strategy: entrant.strategy, result: resultOf(race, entrant, lang) }));
  const results = runners.map(({ result }) => result);
  const cell = (result: Result, measure: Measure): Drawing => {
    const colour = COLOURS[result.kind] ?? "soft";
    const share = shareOf(result, measure, results);
    const length = share > 0 ? Math.max(BAR.width * share, 1) : 0;
    const bar = {
      ...BAR,
      content: svg`<rect class=${colour} width=${length} height=${BAR.height} rx="3" />`,
    };
    const value = measureText(result, measure, lang);
    const text =
      measure === "length"
        ? paragraph(`${value} ${result.remark ?? ""}`, 17, REMARKS, colour)
        : label(value, 17);
    return column([text, bar], 3);
  };
  const table = tableDrawing(
    [searchWords[lang].algorithm, ...MEASURES.map((measure) => words[measure])],
    runners.map(({ strategy, result }) => [
      label(strategyName(strategy, lang), 17),
      ...MEASURES.map((measure) => cell(result, measure)),
    ]),
  );
  const ends = kindOf(board)
    .sidesOf(board)
    .map((side) => captioned(still(board, board[side]), 150, commonWords[lang][side]));
  const body = row([column(ends, 14), table], 32);
  const facts = `${words.race} · ${words.allowed(seconds)}`;
  return titled(titleOf(board, lang), facts, narrated(raceSummary(entrants, race, lang), body), lang);
}
