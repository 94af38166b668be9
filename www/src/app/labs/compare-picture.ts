import { svg } from "lit";
import type { Board } from "../../engine/types";
import {
  captioned,
  column,
  type Drawing,
  type Figure,
  label,
  narrated,
  paragraph,
  row,
  titled,
} from "../../export/drawing";
import { tableDrawing } from "../../export/table";
import { commonWords } from "../../i18n/common";
import { compareWordsOn } from "../../i18n/compare";
import { searchWords } from "../../i18n/search";
import type { Lang } from "../../i18n/table";
import { gridsOf } from "../../model/maze";
import { titleOf } from "../../render/heading";
import { methodName } from "../../render/method-name";
import { still } from "../../render/scene";
import type { Entrant } from "../../state/state";
import type { Race } from "./compare-race";
import {
  MEASURES,
  type Measure,
  measureText,
  type Result,
  raceSummary,
  resultOf,
  shareOf,
} from "./compare-table";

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
export function raceFigure(
  board: Board,
  entrants: readonly Entrant[],
  race: Race,
  seconds: number,
  lang: Lang,
): Figure {
  const words = compareWordsOn(board, lang);
  const runners = entrants
    .filter(({ ticked }) => ticked)
    .map((entrant) => ({ choice: entrant.choice, result: resultOf(race, entrant, lang) }));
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
    runners.map(({ choice, result }) => [
      label(methodName(choice, lang), 17),
      ...MEASURES.map((measure) => cell(result, measure)),
    ]),
  );
  const ends = gridsOf(board).map((side) =>
    captioned(still(board, board[side]), 150, commonWords[lang][side]),
  );
  const body = row([column(ends, 14), table], 32);
  const facts = `${words.race} · ${words.allowed(seconds)}`;
  return titled(titleOf(board, lang), facts, narrated(raceSummary(entrants, race, lang), body), lang);
}
