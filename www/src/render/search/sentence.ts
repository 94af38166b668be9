import type { Answer, SearchNode } from "../../engine/types";
import { searchWords } from "../../i18n/search";
import { verdictOf } from "../verdict";
import { figure, sumOf, type View } from "./view";

function conclusion(answer: Answer, { algorithm, board, frame, lang }: View): string {
  const words = searchWords[lang];
  if (answer.status !== "solved" || answer.length === 0) {
    const { headline, aside, detail } = verdictOf(answer, board, lang);
    return `${headline}${aside ? ` (${aside})` : ""}${lang === "zh" ? "。" : ". "}${detail}`;
  }
  const { length, optimal } = answer;
  if (!optimal) return words.unproved(length);
  if (frame.meeting) return words.met(meetingSum(frame.meeting, length));
  if (algorithm === "bfs") return words.layersEmpty(length);
  return algorithm === "astar" ? words.nothingLower(length) : words.noLowerBound(length);
}

/** "3 + 4 = 7": the moves from the start, and from the goal. */
export function meetingSum({ g, side }: SearchNode, length: number): string {
  const fromStart = side === "start" ? g : length - g;
  return `${fromStart} + ${length - fromStart} = ${length}`;
}

function depthFirst(node: SearchNode, view: View): string[] {
  const { algorithm, heuristic, frame, lang } = view;
  const words = searchWords[lang];
  const bound = figure(frame.bound);
  const cut = frame.action === "cut";
  const lessOne = heuristic === "differences-1" && node.h > 0 && view.weight === 1;
  const sum = lessOne ? `g + k − 1 = ${sumOf(node, view, `${node.h + 1} − 1`)}` : `f = ${sumOf(node, view)}`;
  const blind = cut ? words.atLimit(node.g) : words.belowLimit(node.g, bound);
  const informed = cut ? words.cut(sum, bound) : words.within(sum, bound);
  return [node.g === 0 ? words.pass(bound) : "", algorithm === "iddfs" ? blind : informed];
}

function bestFirst(node: SearchNode, view: View): string[] {
  const words = searchWords[view.lang];
  const rival = view.frame.rivals[1];
  const tie = rival?.f === node.f && (rival.h > node.h ? words.lowerH : words.earlier);
  return [view.algorithm === "astar" ? words.lowest(sumOf(node, view)) : words.lowestH(node.h), tie || ""];
}

function parts(view: View): string[] {
  const { algorithm, frame, lang } = view;
  const { current: node, answer, children } = frame;
  const words = searchWords[lang];
  if (answer) return [conclusion(answer, view)];
  if (!node) return [words.ready];
  const yields = words.yields(children.length, children.filter(({ fate }) => fate === "new").length);
  if (algorithm === "bfs") return [words.front(node.g), yields];
  if (algorithm === "bidirectional") return [words.side(node.side === "goal", node.g), yields];
  if (algorithm === "dfs") return [words.deepest(node.g), yields];
  return algorithm === "astar" || algorithm === "best-first" ? bestFirst(node, view) : depthFirst(node, view);
}

/** What happened in this step, in plain words. */
export function sentence(view: View): string {
  return parts(view)
    .filter(Boolean)
    .join(view.lang === "zh" ? "" : " ");
}
