import { amountOf, verdictOf } from "../../../core/answer/verdict";
import { propertiesOf } from "../../../engine/catalogue";
import type { Answer, Visit } from "../../../engine/types";
import { paragraph, punctuation } from "../../../i18n/table";
import { hasGrid } from "../../../kinds/index";
import { searchWords, searchWordsOn } from "../../strategy/words";
import { graphParts, pathFound } from "../graph/sentence";
import { graphSearchWords } from "../graph/words";
import { boundName } from "./passes";
import type { AnyStep, GraphStep } from "./step";
import { byPicture, rounded, sumOf, tiesOf } from "./step";

function wordsOf({ board, lang }: AnyStep): ReturnType<typeof searchWordsOn> {
  return { ...searchWordsOn(board, lang), ...(!hasGrid(board) && graphSearchWords[lang].ofEdges) };
}

function conclusion(answer: Answer, view: AnyStep): string {
  const { algorithm, board, frame, earlyGoal, lang } = view;
  const words = wordsOf(view);
  if (answer.status !== "solved" || answer.length === 0) {
    const { headline, aside, detail } = verdictOf(answer, board, lang);
    return `${headline}${aside ? ` (${aside})` : ""}${punctuation[lang].stop}${detail}`;
  }
  const { length, cost, optimal } = answer;
  const amount = amountOf(board, answer.moves, lang);
  if (earlyGoal)
    return paragraph(
      [words.generatesGoal(amount), optimal ? words.earlyShortest : words.earlyUnproved],
      lang,
    );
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
      return frame.iterations.length > 1 ? words.inLaterPass(boundName(view), cost) : words.inFirstPass(cost);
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

function newPass(node: Visit, view: AnyStep): string {
  const { frame, lang } = view;
  if (node.parent !== null) return "";
  return searchWords[lang][frame.iterations.length > 1 ? "pass" : "firstPass"](
    boundName(view),
    rounded(frame.bound),
  );
}

/** What came of taking a position whose moves are all made at once. */
function outcome({ frame: { action, childCount, newChildCount }, treeSearch, lang }: AnyStep): string {
  const words = searchWords[lang];
  if (action === "goal") return words.isGoal;
  if (childCount === 0) return words.noMoves;
  if (treeSearch) return words.yieldsAll(childCount);
  return words.yields(childCount, newChildCount);
}

function depthTest(view: AnyStep): string {
  const { frame } = view;
  const words = wordsOf(view);
  if (frame.action === "goal") return words.isGoal;
  const depth = frame.frontierSize - 1;
  return frame.action === "cut" ? words.atLimit(depth) : words.belowLimit(depth, rounded(frame.bound));
}

function boundTest(node: Visit, view: AnyStep): string {
  const { heuristic, frame } = view;
  const words = wordsOf(view);
  const bound = rounded(frame.bound);
  const lessOne = heuristic === "differences-1" && node.h > 0 && view.weight === 1;
  const sum = lessOne ? `g + k − 1 = ${sumOf(node, view, `${node.h + 1} − 1`)}` : `f = ${sumOf(node, view)}`;
  if (frame.action === "goal") return words.withinAtGoal(sum, bound);
  return frame.action === "cut" ? words.cut(sum, bound) : words.within(sum, bound);
}

function tieBreak(node: Visit, view: AnyStep): string {
  const words = searchWords[view.lang];
  const rival = view.frame.rivals[1];
  const ties = tiesOf(view);
  if (rival?.f !== node.f) return "";
  if (ties === "alphabetical" && rival.position !== node.position) return words.laterName;
  return !ties && rival.h > node.h ? words.lowerH : words.earlier;
}

function parts(view: AnyStep): string[] {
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
      return [newPass(node, view), depthTest(view)];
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
export function stepSentence(view: AnyStep): string {
  const node = view.frame.current;
  const onGraph = (step: GraphStep): string[] => {
    if (!node || !propertiesOf(step.algorithm).deepens) return graphParts(step);
    const [pass = "", test = ""] = parts(step);
    return [pass, graphSearchWords[step.lang].at(node.position, test)];
  };
  return paragraph(byPicture(view, parts, onGraph), view.lang);
}

/** What happened in this step or, after the last, what the search has shown. */
export function sentence(view: AnyStep): string {
  const { answer } = view.frame;
  if (!answer) return stepSentence(view);
  return paragraph([byPicture(view, () => "", pathFound), conclusion(answer, view)], view.lang);
}
