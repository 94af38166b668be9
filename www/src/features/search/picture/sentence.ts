import { amountOf, verdictOf } from "../../../core/answer/verdict";
import { propertiesOf } from "../../../engine/catalogue";
import type { Answer, Visit } from "../../../engine/types";
import { paragraph, punctuation } from "../../../i18n/table";
import { searchWords, searchWordsOn } from "../../strategy/words";
import { rounded, type SearchStep, sumOf } from "./step";

function conclusion(answer: Answer, { algorithm, board, frame, lang }: SearchStep): string {
  const words = searchWordsOn(board, lang);
  if (answer.status !== "solved" || answer.length === 0) {
    const { headline, aside, detail } = verdictOf(answer, board, lang);
    return `${headline}${aside ? ` (${aside})` : ""}${punctuation[lang].stop}${detail}`;
  }
  const { length, cost, optimal } = answer;
  const amount = amountOf(board, answer.moves, lang);
  if (board.costs && propertiesOf(algorithm).countsMoves)
    return frame.meeting ? words.metBlindToCost(amount) : words.blindToCost(amount);
  if (!optimal) return words.unproved(amount);
  if (frame.meeting) return words.met(meetingSum(frame.meeting, length), length);
  switch (algorithm) {
    case "bfs":
    case "bidirectional":
      return words.layersEmpty(length);
    case "astar":
      return words.nothingLower(cost);
    case "ucs":
      return words.nothingNearer(cost);
    case "iddfs":
    case "idastar":
      return frame.iterations.length > 1 ? words.inLaterPass(cost) : words.inFirstPass(cost);
    case "dfs":
    case "best-first":
      return words.unproved(amount);
  }
}

/** "3 + 4 = 7": the moves from the start, and from the goal. */
export function meetingSum({ g, side }: Visit, length: number): string {
  const fromStart = side === "start" ? g : length - g;
  return `${fromStart} + ${length - fromStart} = ${length}`;
}

function newPass(node: Visit, { frame, lang }: SearchStep): string {
  if (node.g > 0) return "";
  return searchWords[lang][frame.iterations.length > 1 ? "pass" : "firstPass"](rounded(frame.bound));
}

/** What came of taking a position whose moves are all made at once. */
function outcome({ frame: { action, childCount, newChildCount }, treeSearch, lang }: SearchStep): string {
  const words = searchWords[lang];
  if (action === "goal") return words.isGoal;
  if (childCount === 0) return words.noMoves;
  if (treeSearch) return words.yieldsAll(childCount);
  return words.yields(childCount, newChildCount);
}

function depthTest(node: Visit, { frame, lang }: SearchStep): string {
  const words = searchWords[lang];
  if (frame.action === "goal") return words.isGoal;
  return frame.action === "cut" ? words.atLimit(node.g) : words.belowLimit(node.g, rounded(frame.bound));
}

function boundTest(node: Visit, view: SearchStep): string {
  const { heuristic, frame, lang } = view;
  const words = searchWords[lang];
  const bound = rounded(frame.bound);
  const lessOne = heuristic === "differences-1" && node.h > 0 && view.weight === 1;
  const sum = lessOne ? `g + k − 1 = ${sumOf(node, view, `${node.h + 1} − 1`)}` : `f = ${sumOf(node, view)}`;
  if (frame.action === "goal") return words.withinAtGoal(sum, bound);
  return frame.action === "cut" ? words.cut(sum, bound) : words.within(sum, bound);
}

function tieBreak(node: Visit, { frame, lang }: SearchStep): string {
  const rival = frame.rivals[1];
  if (rival?.f !== node.f) return "";
  return rival.h > node.h ? searchWords[lang].lowerH : searchWords[lang].earlier;
}

function parts(view: SearchStep): string[] {
  const { algorithm, frame, lang } = view;
  const node = frame.current;
  const words = searchWords[lang];
  if (!node) return [algorithm === "bidirectional" ? words.readyBoth : words.ready];
  switch (algorithm) {
    case "bfs":
      return [words.front(node.g), outcome(view)];
    case "bidirectional":
      return [words.side(node.side === "goal", node.g), outcome(view)];
    case "dfs":
      return [words.deepest(frame.frontierSize - 1), outcome(view)];
    case "iddfs":
      return [newPass(node, view), depthTest(node, view)];
    case "idastar":
      return [newPass(node, view), boundTest(node, view)];
    case "ucs":
      return [words.lowestG(node.g), tieBreak(node, view)];
    case "astar":
      return [words.lowest(sumOf(node, view)), tieBreak(node, view)];
    case "best-first":
      return [words.lowestH(node.h), tieBreak(node, view)];
  }
}

/** Why this step's position was taken or cut, even if the search ended there. */
export function stepSentence(view: SearchStep): string {
  return paragraph(parts(view), view.lang);
}

/** What happened in this step or, after the last, what the search has shown. */
export function sentence(view: SearchStep): string {
  const { answer } = view.frame;
  return answer ? conclusion(answer, view) : stepSentence(view);
}
