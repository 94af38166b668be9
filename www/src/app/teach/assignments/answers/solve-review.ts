import { html, nothing } from "lit";
import { routeOf } from "../../../../core/answer/routes";
import { amountOf } from "../../../../core/answer/verdict";
import { core } from "../../../../engine/core";
import { attempt, Fault } from "../../../../engine/fault";
import type { Lang } from "../../../../i18n/table";
import { kindOf } from "../../../../kinds/index";
import { Line } from "../../../../kinds/line";
import { moveList } from "../../../../kinds/move-list";
import { checkWordsOn } from "../../check-words";
import { spelt } from "../../questions/wording";
import { asSolve } from "../format/answer";
import { assignmentWords } from "../words";
import type { Reviewed, ReviewParts, Stepping } from "./review";
import { labelled } from "./review";
import { verdictWords } from "./verdict-words";

export function solveReview(
  { puzzle, answer, key, mistake, detour }: Reviewed,
  lang: Lang,
  stepping?: Stepping,
): ReviewParts {
  const { board } = puzzle;
  const words = verdictWords[lang];
  const { moves: typed, impossible } = asSolve(answer);
  const read = typed.trim() && !impossible ? attempt(() => core.replay(puzzle.text, typed)) : undefined;
  const replay = read instanceof Fault ? undefined : read;
  const line = new Line(puzzle, replay?.moves ?? []);
  const time = stepping?.step ?? (detour === undefined ? line.moves.length : detour + 1);
  const best = key?.kind === "solve" && mistake ? routeOf(key.answer)?.moves : undefined;
  const illegal = replay?.illegal && time === line.moves.length ? replay.cells : undefined;
  const shown = { line, time, illegal, showsWhole: true, better: best };
  const given = impossible ? assignmentWords[lang].noSolution : typed.trim();
  return {
    picture: kindOf(board).pictures.line(board, shown, checkWordsOn(board, lang).board, lang),
    body: html`${given ? labelled(words.answer, given) : nothing}
      ${stepping && line.moves.length > 0 ? moveList(line, time, lang, stepping.seek) : nothing}
      ${best ? labelled(words.key.solve, `${spelt(puzzle, best).join(" ")} (${amountOf(board, best, lang)})`) : nothing}`,
  };
}
