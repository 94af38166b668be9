import type { Verdict } from "../../../../core/answer/verdict";
import { verdictOf } from "../../../../core/answer/verdict";
import type { AnyBoard } from "../../../../engine/types";
import { auditWords } from "../../../../features/audit/words";
import { conventionTold } from "../../../../features/quiz/order/wording";
import { orderWords } from "../../../../features/quiz/order/words";
import { WHOLE_FRONTIER } from "../../../../features/trace/rows";
import { namesRows, waitingAfter } from "../../../../features/trace/table";
import { say } from "../../../../i18n/messages";
import type { Lang } from "../../../../i18n/table";
import { number, paragraph } from "../../../../i18n/table";
import { hasGrid } from "../../../../kinds/index";
import type { Puzzle } from "../../../../kinds/line";
import { checkWordsOn } from "../../check-words";
import type { SearchKey } from "../../questions/key";
import { FLAWS } from "../marking/audit";
import type { Explained } from "../marking/explanation";
import type { Marked } from "../marking/marker";
import type { Mistake, Outcome } from "../marking/outcome";
import { assignmentWords } from "../words";
import { stateAt } from "./states";
import { verdictWords } from "./verdict-words";

/** A mark as a verdict. Its headline says where an answer goes wrong, and only its correction gives the right one away. */

export function mistakeName(mistake: Mistake | undefined, board: AnyBoard, lang: Lang): string {
  const words = verdictWords[lang];
  const checking = checkWordsOn(board, lang);
  switch (mistake?.is) {
    case undefined:
      return words.right;
    case "blank":
    case "path":
    case "failed":
    case "slow":
      return words[mistake.is];
    case "not-set":
      return words.notSet;
    case "unreadable":
      return mistake.at === undefined ? words.unreadable : words.unreadableAt(mistake.at + 1);
    case "illegal":
      return checking.illegal(mistake.at + 1);
    case "unfinished":
      return checking.unfinished;
    case "longer":
      return checking.longer(mistake.by);
    case "has-solution":
      return words.hasSolution;
    case "no-solution":
      return assignmentWords[lang].noSolution;
    case "state":
    case "short":
    case "overlong":
      return words[mistake.is](mistake.at + 1);
    case "value":
      return words.value(assignmentWords[lang].fields[mistake.field], mistake.at + 1);
    case "claim":
    case "counterexample":
      return words[mistake.is][mistake.claim];
    case "refuted":
      return auditWords[lang][FLAWS[mistake.claim]].refuted;
  }
}

/** What can be said without giving the answer away. */
function remark({ mistake, judgement }: Marked, lang: Lang): string | false {
  const words = verdictWords[lang];
  if (mistake?.is === "not-set") return words.notSetDetail;
  if (mistake?.is === "failed") return say(mistake.message, lang);
  if (mistake && "message" in mistake) return say({ ...mistake.message, line: null }, lang);
  return judgement?.status === "judged" && mistake?.is !== "refuted" && words.expands(judgement.expanded);
}

function searchCorrection({ board }: Puzzle, key: SearchKey, mistake: Mistake, lang: Lang): string | false {
  const words = verdictWords[lang];
  if (mistake.is === "overlong") return words.hasEnded;
  const row = "at" in mistake && mistake.at !== undefined && key.rows[mistake.at];
  if (!row) return false;
  if (mistake.is !== "value") return namesRows(board) && words.takes(stateAt(board, row.position).key);
  if (mistake.field !== "frontier") return words.shouldBe(number(row[mistake.field] ?? 0));
  const frontier = waitingAfter(board, row, key.search, WHOLE_FRONTIER);
  return frontier.length > 0 ? words.shouldBe(frontier.join(", ")) : words.emptyFrontier;
}

function correction(
  { puzzle, key, mistake, detour, conventions }: Explained,
  lang: Lang,
): (string | false | undefined)[] {
  if (!mistake || !key || key.kind === "audit") return [];
  if (key.kind === "solve") {
    const reason = key.answer.status === "impossible" && verdictOf(key.answer, puzzle.board, lang).detail;
    return [
      reason,
      detour !== undefined && verdictWords[lang][hasGrid(puzzle.board) ? "detour" : "wrongEdge"](detour + 1),
    ];
  }
  const ways = conventions?.differences.map((one) => conventionTold(one, conventions.strategy, lang));
  return [searchCorrection(puzzle, key, mistake, lang), ways && orderWords[lang].conventions(ways)];
}

/** Whether an answer has all of its marks, some, or none. */
export function gradeOf({ mistake, marks }: Outcome): "proved" | "unproved" | "impossible" {
  if (!mistake) return "proved";
  return marks > 0 ? "unproved" : "impossible";
}

export function verdictOn(marked: Explained, corrects: boolean, lang: Lang): Verdict {
  return {
    kind: gradeOf(marked),
    headline: mistakeName(marked.mistake, marked.puzzle.board, lang),
    aside: assignmentWords[lang].marksOf(marked.marks, marked.posed.marks),
    detail: paragraph([remark(marked, lang), ...(corrects ? correction(marked, lang) : [])], lang),
  };
}
