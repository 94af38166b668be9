import { html, nothing, type TemplateResult } from "lit";
import { routeOf } from "../../core/answer/routes";
import { summaryOf, verdictOf } from "../../core/answer/verdict";
import type { Strategy } from "../../engine/catalogue";
import { core } from "../../engine/core";
import type { Answer, Board } from "../../engine/types";
import { searchWords } from "../../features/strategy/words";
import type { TraceRow } from "../../features/trace/rows";
import { traceTable } from "../../features/trace/table";
import { traceWords } from "../../features/trace/words";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import { longerSide } from "../../kinds/grid/maze";
import { thumbnail } from "../../kinds/grid/picture/board";
import { still, trailOf } from "../../kinds/grid/picture/scene";
import { type Move, moveName } from "../../kinds/grid/squares";
import { ruleOf } from "../../kinds/heading";
import { Line } from "../../kinds/line";
import { roomForMoves } from "../../kinds/move-list";
import { byTiles } from "../export/pictures";
import { worksheetWords, worksheetWordsOn } from "./worksheet-words";

export const TRACE_ROWS = 12;
const TRACE_COLUMNS = 3;

/** One board's part of the key. A trace that is cut has one row more than is shown. */
export interface Solved {
  readonly board: Board;
  readonly answer: Answer;
  readonly rows: readonly TraceRow[];
}

export interface AnswerKey {
  readonly boards: readonly Solved[];
  readonly trace: Strategy | undefined;
}

/** A board with a longer side than this has a row of the page to itself. */
const LONGEST_SIDE_PAIRED = 6;

function sizeClass(board: Board): string {
  return longerSide(board) > LONGEST_SIDE_PAIRED ? "large" : "";
}

function diagram(
  board: Board,
  side: "start" | "goal",
  name: string,
  route: readonly Move[] = [],
): TemplateResult {
  return thumbnail(
    { ...still(board, board[side]), trails: trailOf(board, route, "made"), coordinates: true },
    name,
  );
}

/** The pages that students get. They do not give the distance away. */
export function questions(title: string, boards: readonly [Board, ...Board[]], lang: Lang): TemplateResult {
  const [first] = boards;
  const kind = kindOf(first);
  const words = worksheetWordsOn(first, lang);
  const { goal } = commonWords[lang];
  const question = (board: Board, index: number): TemplateResult => html`<li class="sheet-item">
    <h3>${words.board(index + 1)}</h3>
    ${diagram(board, "start", words.board(index + 1))}
    <div class="sheet-room">${Array.from({ length: 5 }, () => html`<span></span>`)}<span>${words.total}</span></div>
  </li>`;
  return html`<section class="sheet-paper ${sizeClass(first)}" data-theme="light" .style=${`--cells:${longerSide(first)}`}>
    <p class="sheet-signature"><span>${words.name}</span><span>${words.date}</span></p>
    <div class="sheet-brief">
      <div><h2>${title}</h2><p>${ruleOf(first, lang)}</p><p><strong>${words.task}</strong></p><p>${words.notation} ${kind.notationOf(first) === "blocks" ? words.blockNotation : nothing}</p></div>
      ${!kind.sidesOf(first).includes("goal") ? nothing : html`<div class="sheet-goal">${diagram(first, "goal", goal)}<strong aria-hidden="true">${goal}</strong></div>`}
    </div>
    <ol class="sheet-items">${boards.map(question)}</ol>
  </section>`;
}

function traceOf({ board, rows }: Solved, trace: Strategy, lang: Lang): TemplateResult {
  const shown = rows.slice(0, TRACE_ROWS);
  const height = Math.ceil(shown.length / TRACE_COLUMNS);
  const columns = Array.from({ length: Math.ceil(shown.length / height) }, (_, column) =>
    shown.slice(column * height, (column + 1) * height),
  );
  return html`<div class="sheet-trace">
    <div>${columns.map((column) => traceTable(board, column, trace, lang))}</div>
    <p>${traceWords[lang][rows.length > shown.length ? "first" : "whole"](shown.length)}</p>
  </div>`;
}

function solution(solved: Solved, index: number, trace: Strategy | undefined, lang: Lang): TemplateResult {
  const { board, answer, rows } = solved;
  const name = worksheetWords[lang].board(index + 1);
  const moves = routeOf(answer)?.moves ?? [];
  const verdict = verdictOf(answer, board, lang);
  const tiles = byTiles(new Line({ text: core.write(board), board }, moves), lang);
  return html`<li class="sheet-item">
    <h3>${name} · ${answer.status === "limit" ? summaryOf(verdict) : verdict.headline}</h3>
    ${diagram(board, "start", name, moves)}
    <ol class="sheet-moves" .style=${roomForMoves(board)}>${moves.map((move) => html`<li>${moveName(board.start, move)}</li>`)}</ol>
    ${tiles ? html`<p class="sheet-tiles">${tiles}</p>` : nothing}
    ${trace && rows.length > 0 ? traceOf(solved, trace, lang) : nothing}
  </li>`;
}

export function answerKey(title: string, { boards, trace }: AnswerKey, lang: Lang): TemplateResult {
  const first = boards[0]?.board;
  const words = worksheetWordsOn(first ?? {}, lang);
  const names = searchWords[lang];
  const method = [
    trace && names.algorithms[trace.algorithm],
    trace?.heuristic && names.heuristics[trace.heuristic],
  ];
  return html`<section class="sheet-paper sheet-key ${first ? sizeClass(first) : ""}" data-theme="light" .style=${`--cells:${first ? longerSide(first) : 0}`}>
    <div class="sheet-brief"><div>
      <h2>${words.key} · ${title}</h2>
      <p>${boards.some(({ answer }) => answer.status === "limit") ? words.notAllProved : words.anyShortest}</p>
      ${trace ? html`<p>${words.traced(method.filter(Boolean).join(" · "), TRACE_ROWS)}</p>` : nothing}
    </div></div>
    <ol class="sheet-items ${trace ? "traced" : ""}">${boards.map((solved, index) => solution(solved, index, trace, lang))}</ol>
  </section>`;
}
