/** What Solution says before there is an answer, and about how one was come by. */

import { html, nothing, type TemplateResult } from "lit";
import { dropLinkMethod, solveMethod } from "../../core/answer/method";
import { askForAnswer } from "../../core/answer/secrecy";
import { isAuto } from "../../core/answer/solving";
import { stopped, verdict } from "../../core/answer/verdict";
import type { Context } from "../../core/view";
import { core } from "../../engine/core";
import { unplaced } from "../../engine/fault";
import type { Message } from "../../engine/types";
import { answerWordsOn } from "../../i18n/answer";
import { say } from "../../i18n/messages";
import { hasGrid } from "../../kinds";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { note, taskStatus } from "../../ui/status";
import { strategyName } from "../strategy/name";
import { solveStrategy } from "../strategy/state";

export function question({ puzzle, language, answer }: Context, solveButton: TemplateResult): Content {
  const { solution } = answer;
  const { state } = solution;
  if (state.is === "working" && state.slow) return taskStatus(solution, language, undefined, puzzle.board);
  const words = answerWordsOn(puzzle.board, language);
  const told =
    state.is === "cancelled"
      ? verdict(stopped(state.progress?.lowerBound ?? 0, words.cancelled, puzzle.board, language))
      : html`<p>${hasGrid(puzzle.board) ? words.question : words.pathQuestion}</p>`;
  return html`${taskStatus(solution, language)}
    <div class="question">${told} ${solveButton}</div>`;
}

/** Only an author can have named an algorithm, so the reader is told of it. */
export function foundBy(context: Context): Content {
  const { state, puzzle, language } = context;
  const method = solveMethod(state);
  if (isAuto(method)) return nothing;
  const words = answerWordsOn(puzzle.board, language);
  const name = strategyName(solveStrategy(state), language);
  const answer = context.answer.solution.value;
  const settled = answer?.status === "impossible" || (answer?.status === "solved" && answer.optimal);
  const droppable = method === state.history.present.link?.method && !settled;
  return html`<div class="offer"><p class="muted">${words.foundBy(name)}</p>
    ${droppable ? button({ label: words.findShortest, action: () => context.dispatch(askForAnswer, dropLinkMethod) }) : nothing}
  </div>`;
}

/** The two contests share their boards, but not their input or their longest solution. */
function judgeNote({ state, puzzle, language }: Context, length: number): Content {
  const isUva = state.history.present.notes.some(({ code }) => code === "read-as-uva");
  const judge = isUva ? "uva10422" : "knights";
  if (!puzzle.judges.includes(judge)) return nothing;
  const printed = core.verdict(judge, length);
  const givesUp = printed === core.verdict(judge, undefined);
  return givesUp ? note(answerWordsOn(puzzle.board, language).judges[judge](printed, length)) : nothing;
}

/** What the contest's judge would print, if it gives up, and what was assumed in solving. */
export function answerNotes(context: Context): TemplateResult {
  const { state, language } = context;
  const answer = context.answer.solution.value;
  const length = answer?.status === "solved" && answer.optimal ? answer.length : 0;
  // What was noted in reading the input is on show already.
  const isNews = ({ code }: Message): boolean =>
    !state.history.present.notes.some((told) => told.code === code);
  const isJudgesMaze = length > 0 && state.history.present.notes.some(({ code }) => code === "judges-maze");
  const cells = isJudgesMaze ? note(say(unplaced("cells-counted", `${length + 1}`), language)) : nothing;
  return html`${cells}${judgeNote(context, length)}
    ${answer?.notes.filter(isNews).map((message) => note(say(message, language)))}`;
}
