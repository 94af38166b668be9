import type { TemplateResult } from "lit";
import { html } from "lit";
import type { AnyBoard, Board, Graph } from "../../../../engine/types";
import { commonWords } from "../../../../i18n/common";
import type { Lang } from "../../../../i18n/table";
import { nameOf, nodeNamed } from "../../../../kinds/graph/graph";
import type { NodeMark } from "../../../../kinds/graph/picture/scene";
import type { Stop } from "../../../../kinds/graph/picture/stops";
import { graphPicture } from "../../../../kinds/graph/picture/stops";
import { graphWords } from "../../../../kinds/graph/words";
import { cellOf, cellUnder, moveFocus } from "../../../../kinds/grid/cursor";
import { placeIn } from "../../../../kinds/grid/maze";
import type { BoardInput } from "../../../../kinds/grid/picture/board";
import { board } from "../../../../kinds/grid/picture/board";
import type { Mark } from "../../../../kinds/grid/picture/scene";
import { still } from "../../../../kinds/grid/picture/scene";
import type { Cell } from "../../../../kinds/grid/squares";
import { at, cellName, cellNamed, WALL } from "../../../../kinds/grid/squares";
import { goalThumbnail } from "../../../../kinds/heading";
import { hasGrid, kindOf } from "../../../../kinds/index";
import { consume } from "../../../../ui/events";
import type { AssignedAsk } from "../format/assignment";
import { assignmentWords } from "../words";

/** A graph or a maze with the states of an answer marked on it. */

export interface Listed {
  /** The names of the states that are taken as right, in their order. */
  readonly names: readonly string[];
  /** The state that the answer has at its first mistake, and the one that the search takes there. */
  readonly wrong?: string | undefined;
  readonly right?: string | undefined;
  readonly showsH?: boolean;
  /** Gets the name of a state that is tapped. */
  readonly pick?: (name: string) => void;
}

function onGraph(
  graph: Graph,
  { names, wrong, right, showsH = false, pick }: Listed,
  lang: Lang,
): TemplateResult {
  const kinds = [...names.map((name) => [name, "explored"]), [wrong, "wrong"], [right, "current"]];
  const marks = new Map<number, NodeMark>();
  for (const [name, kind = ""] of kinds) {
    const node = nodeNamed(graph, name);
    if (node !== undefined) marks.set(node, { kind });
  }
  const press = ({ node, arc }: Stop): void => {
    if (!arc) pick?.(nameOf(graph, node));
  };
  return graphPicture({ graph, marks, showsH }, graphWords[lang].graph, lang, { input: pick && { press } });
}

/** The arrow keys move about the maze, and a tap, Enter or Space picks a square. */
function squarePicker({ start }: Board, cursor: Cell, pick: (name: string) => void): BoardInput {
  const choose = (cell: Cell | undefined): void => {
    if (cell && at(start, cell) !== WALL) pick(cellName(start, cell));
  };
  const handleEvent = (event: Event): void => {
    const cell = cellOf(event.target);
    if (event instanceof MouseEvent && event.type === "click")
      choose(event.detail > 0 ? cellUnder(event) : cell);
    if (!(event instanceof KeyboardEvent) || !cell) return;
    const isChoice = event.key === "Enter" || event.key === " ";
    if (isChoice) choose(cell);
    if (isChoice || moveFocus(event, cell)) consume(event);
  };
  return { cursor, handleEvent };
}

function onMaze(maze: Board, { names, wrong, right, pick }: Listed, lang: Lang): TemplateResult {
  const cell = (name: string): Cell => cellNamed(maze.start, name);
  // A square that a later pass takes again shows its latest step.
  const steps = new Map(names.map((name, index) => [name, index + 1]));
  const marks: Mark[] = [
    ...[...steps].map(([name, step]) => ({
      cell: cell(name),
      kind: "last",
      badge: { text: `${step}` },
    })),
    ...(wrong ? [{ cell: cell(wrong), kind: "wrong" }] : []),
    ...(right ? [{ cell: cell(right), kind: "ring" }] : []),
  ];
  const last = names.at(-1);
  const cursor = last ? cell(last) : (placeIn(maze.start) ?? [0, 0]);
  const scene = { ...still(maze, maze.start), marks, coordinates: true };
  return board(scene, commonWords[lang].board, lang, pick && squarePicker(maze, cursor, pick));
}

export function listedPicture(shape: AnyBoard, listed: Listed, lang: Lang): TemplateResult {
  return hasGrid(shape) ? onMaze(shape, listed, lang) : onGraph(shape, listed, lang);
}

/** The puzzle as it is set. */
export function startPicture(shape: AnyBoard, showsH: boolean, lang: Lang): TemplateResult {
  if (!hasGrid(shape)) return onGraph(shape, { names: [], showsH }, lang);
  return kindOf(shape).pictures.side(shape, "start", commonWords[lang].start, lang);
}

/** A picture that is this many times as wide as it is high gets the wider column, unless a table or code needs the room. */
const WIDE = 1.4;

/** A question's picture beside its goal, with the rest of the question next to them or, on a phone, under them. */
export function questionLayout(
  shape: AnyBoard,
  ask: AssignedAsk,
  picture: unknown,
  rest: unknown,
  lang: Lang,
): TemplateResult {
  const { pictures } = kindOf(shape);
  const isWide = ask.kind !== "table" && ask.kind !== "heuristic" && pictures.aspectOf(shape) > WIDE;
  return html`<div class="question-layout ${isWide ? "wide" : ""}">
    <div class="question-picture">
      <div class="pannable" .style=${`--legible:${pictures.legibleWidth(shape)}px`}>
        ${picture}<p class="pan-hint muted" aria-hidden="true">${assignmentWords[lang].panHint}</p>
      </div>${goalThumbnail(shape, lang)}
    </div>
    <div class="stack">${rest}</div>
  </div>`;
}
