import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { routeOf } from "../../../../core/answer/routes";
import { attempt, Fault } from "../../../../engine/fault";
import type { AnyBoard } from "../../../../engine/types";
import { namesRows } from "../../../../features/trace/table";
import { traceWords } from "../../../../features/trace/words";
import type { Lang } from "../../../../i18n/table";
import { thumbnail } from "../../../../kinds/grid/picture/board";
import { still } from "../../../../kinds/grid/picture/scene";
import { gridOf, hasGrid } from "../../../../kinds/index";
import type { Puzzle } from "../../../../kinds/line";
import type { Content } from "../../../../ui/controls";
import type { SearchAsk } from "../../questions/ask";
import { MOST_STEPS } from "../../questions/ask";
import type { SearchKey } from "../../questions/key";
import { spelt } from "../../questions/wording";
import type { Row, SearchAnswer } from "../format/answer";
import { asSearch } from "../format/answer";
import type { Mistake } from "../marking/outcome";
import { isRightPath } from "../marking/search";
import { assignmentWords } from "../words";
import { readableNames } from "./names";
import { listedPicture, startPicture } from "./pictures";
import type { Reviewed, ReviewParts } from "./review";
import { labelled, withMistake } from "./review";
import { showsEstimates } from "./statement";
import type { SearchState, TraceField } from "./states";
import { isList, readState, rowsOf, stateAt, traceFields } from "./states";
import { verdictWords } from "./verdict-words";

/** Of the steps before a mistake, this many are shown. */
const LEAD_IN = 3;

/** The rows with their indices, from just before the mistake. A step that is missing gets an empty row. */
function fromMistake(rows: readonly Row[], mistake: Mistake | undefined): [at: number, row: Row][] {
  const at = stepOf(mistake) ?? 0;
  const all = mistake?.is === "short" && at === rows.length ? [...rows, { state: "" }] : rows;
  return [...all.entries()].slice(at > LEAD_IN + 1 ? at - LEAD_IN : 0);
}

function stateOf(puzzle: Puzzle, row: Row | undefined): SearchState | undefined {
  const state = row && attempt(() => readState(puzzle, row.state));
  return state instanceof Fault ? undefined : state;
}

function stepOf(mistake: Mistake | undefined): number | undefined {
  return mistake && "at" in mistake ? mistake.at : undefined;
}

/** A state in small, or the moves as they were typed if they lead nowhere. */
export function stateThumbnail(puzzle: Puzzle, row: Row, name: string): TemplateResult {
  const squares = stateOf(puzzle, row)?.squares;
  return squares
    ? thumbnail(still(gridOf(puzzle.board), squares), name)
    : html`<p class="muted">${row.state}</p>`;
}

function traceTable(
  puzzle: Puzzle,
  ask: SearchAsk,
  rows: readonly Row[],
  mistake: Mistake | undefined,
  lang: Lang,
): TemplateResult {
  const words = assignmentWords[lang];
  const fields = traceFields(puzzle.board, ask);
  const wrongField = mistake?.is === "value" ? mistake.field : "state";
  const cell = (row: Row, at: number, field: keyof Row): TemplateResult =>
    html`<td>${at === stepOf(mistake) && field === wrongField ? html`<mark>${row[field] || "?"}</mark>` : row[field]}</td>`;
  const shown = fromMistake(rows, mistake);
  const skipped = shown[0]?.[0] ?? 0;
  return html`<table class="answer-table">
    <thead><tr>${tableHeadings(puzzle.board, fields, lang)}</tr></thead>
    <tbody>${skipped > 0 ? html`<tr><td class="muted" colspan=${fields.length + 2}>${verdictWords[lang].rightSteps(skipped)}</td></tr>` : nothing}
      ${shown.map(([at, row]) => html`<tr><th scope="row" aria-label=${words.step(at + 1)}>${at + 1}</th>${(["state", ...fields] as const).map((field) => cell(row, at, field))}</tr>`)}</tbody>
  </table>`;
}

export function tableHeadings(board: AnyBoard, fields: readonly TraceField[], lang: Lang): TemplateResult[] {
  const words = traceWords[lang];
  const names = [
    words.step,
    hasGrid(board) ? words.position : words.node,
    ...fields.map((field) => assignmentWords[lang].fields[field]),
  ];
  return names.map((name) => html`<th scope="col">${name}</th>`);
}

function stateCards(
  puzzle: Puzzle,
  ask: SearchAsk,
  rows: readonly Row[],
  at: number | undefined,
  lang: Lang,
): TemplateResult {
  const words = assignmentWords[lang];
  const card = (row: Row, index: number): TemplateResult =>
    html`<li class=${index === at ? "mistaken" : ""}><b>${index + 1}</b>${stateThumbnail(puzzle, row, words.step(index + 1))}
      ${traceFields(puzzle.board, ask).map((field) => html`<p>${words.fields[field]} = ${row[field]}</p>`)}</li>`;
  return html`<ol class="state-cards">${rows.map(card)}</ol>`;
}

/** On a puzzle whose states have no names, the picture is of the state that the search takes at the mistake. */
function picture(
  puzzle: Puzzle,
  ask: SearchAsk,
  rows: readonly Row[],
  key: SearchKey | undefined,
  mistake: Mistake | undefined,
  lang: Lang,
): TemplateResult {
  const { board } = puzzle;
  const at = stepOf(mistake) ?? rows.length;
  const position = key?.rows[at]?.position;
  const right = mistake && position !== undefined ? stateAt(board, position) : undefined;
  const showsH = showsEstimates(ask);
  if (right?.squares) {
    const caption = `${assignmentWords[lang].step(at + 1)} · ${verdictWords[lang].taken}`;
    return html`<figure>${thumbnail(still(gridOf(board), right.squares), caption)}<figcaption>${caption}</figcaption></figure>`;
  }
  if (!namesRows(board)) return startPicture(board, showsH, lang);
  const names = rows.slice(0, at).flatMap((row) => readableNames(puzzle, row.state));
  const [wrong] = mistake?.is === "value" ? [] : readableNames(puzzle, rows[at]?.state ?? "");
  return listedPicture(board, { names, wrong, right: right?.key, showsH }, lang);
}

/** The right order and the right path, each unless the answer has it. */
function rightAnswer(
  puzzle: Puzzle,
  key: SearchKey,
  given: SearchAnswer,
  mistake: Mistake,
  lang: Lang,
): TemplateResult {
  const words = verdictWords[lang].key;
  const names =
    mistake.is !== "path" &&
    namesRows(puzzle.board) &&
    key.rows.map(({ position }) => stateAt(puzzle.board, position).key);
  const path = routeOf(key.answer ?? undefined)?.moves;
  return html`${names ? labelled(words.order, names.join(", ")) : nothing}
    ${path && !isRightPath(puzzle, path, given.path) ? labelled(words.path, spelt(puzzle, path).join(" ")) : nothing}`;
}

export function searchReview(
  { puzzle, answer, key: anyKey, mistake }: Reviewed,
  ask: SearchAsk,
  lang: Lang,
): ReviewParts {
  const words = assignmentWords[lang];
  const given = asSearch(answer);
  const key = anyKey && "rows" in anyKey ? anyKey : undefined;
  const read = rowsOf(puzzle, ask, given);
  const rows = read.rows.slice(0, MOST_STEPS);
  const steps = (): Content => {
    if (read.fault) return labelled(words.order, given.order);
    if (rows.length === 0) return nothing;
    if (isList(puzzle.board, ask))
      return labelled(
        words.order,
        withMistake(
          rows.map(({ state }) => state),
          stepOf(mistake),
          ", ",
        ),
      );
    return namesRows(puzzle.board)
      ? traceTable(puzzle, ask, rows, mistake, lang)
      : stateCards(puzzle, ask, rows, stepOf(mistake), lang);
  };
  return {
    picture: picture(puzzle, ask, rows, key, mistake, lang),
    body: html`${steps()}${given.path.trim() ? labelled(words.path, withMistake([given.path], mistake?.is === "path" ? 0 : undefined, "")) : nothing}
      ${key && mistake ? rightAnswer(puzzle, key, given, mistake, lang) : nothing}`,
  };
}
