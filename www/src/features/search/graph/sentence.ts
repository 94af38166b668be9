/** A step on a graph in words: which node was taken and why, and what came of it. */

import type { Frame, News, Visit } from "../../../engine/types";
import { punctuation } from "../../../i18n/table";
import { nameOf, pathName } from "../../../kinds/graph/graph";
import { searchWords } from "../../strategy/words";
import type { GraphStep } from "../picture/step";
import { rounded, sumOf, tiesOf } from "../picture/step";
import { graphSearchWords } from "./words";

/** A sentence names this many nodes, and counts the rest. */
const MOST_NAMED = 4;
/** A path with more characters is left to the picture. */
const LONGEST_TOLD = 64;

function reasonFor(node: Visit, view: GraphStep): string {
  const words = graphSearchWords[view.lang];
  switch (view.algorithm) {
    case "bfs":
      return words.front;
    case "bidirectional":
      return words.side(node.side === "goal");
    case "dfs":
    case "iddfs":
    case "idastar":
      return words.deepest;
    case "ucs":
      return words.lowest("g", rounded(node.g));
    case "best-first":
      return words.lowest("h", rounded(node.h));
    case "astar":
      return words.lowest("f", sumOf(node, view));
  }
}

/** Why this step's node was the one to take. */
export function whyTaken(node: Visit, view: GraphStep): string[] {
  const { frame, lang } = view;
  const words = graphSearchWords[lang];
  const rival = frame.rivals[1];
  const rule = rival?.position === node.position ? "oldest" : (tiesOf(view) ?? "oldest");
  return [
    words[frame.action === "goal" ? "take" : "expand"](node.position, reasonFor(node, view)),
    rival?.f === node.f ? words.tie[rule](rival.position) : "",
  ];
}

/** The expanded nodes that this step has found a cheaper way to, in a search that does not reopen them. */
function foundTooLate({ frame, noReopen }: GraphStep): string[] {
  const wasExpandedDearer = ({ node: found, fate }: Frame["children"][number]): boolean =>
    fate === "seen" &&
    (frame.tree ?? []).some(
      ({ node, order }) => order !== null && node.position === found.position && node.g > found.g,
    );
  return noReopen ? frame.children.filter(wasExpandedDearer).map(({ node }) => node.position) : [];
}

function whatJoins(view: GraphStep): string[] {
  const { board, algorithm, frame, lang } = view;
  const words = graphSearchWords[lang];
  const joined = frame.graph?.joined ?? [];
  const namesOf = (wanted: News): string[] =>
    joined.filter(([, news]) => news === wanted).map(([node]) => nameOf(board, node));
  const told = (names: readonly string[], say: (names: readonly string[]) => string): string => {
    const shortened = [...names.slice(0, MOST_NAMED - 1), words.others(names.length - MOST_NAMED + 1)];
    return names.length === 0 ? "" : say(names.length > MOST_NAMED ? shortened : names);
  };
  // The graph shows no g, and what a goal costs is what the search is about.
  const joins = (names: readonly string[]): string => {
    const child = frame.children.find(({ node }) => node.position === names[0])?.node;
    const ranksByCost = algorithm === "ucs" || algorithm === "astar";
    return ranksByCost && names.length === 1 && child && board.goals.includes(child.position)
      ? words.joinsAtCost(child.position, rounded(child.g))
      : words.joins(names);
  };
  const tooLate = told(foundTooLate(view), words.tooLate);
  if (joined.length === 0) return [tooLate || words.nothingJoins];
  return [
    told(namesOf("new"), joins),
    told(namesOf("cheaper"), words.cheaper),
    told(namesOf("reopened"), words.reopened),
    tooLate,
  ];
}

export function graphParts(view: GraphStep): string[] {
  const { board, algorithm, frame, lang } = view;
  const node = frame.current;
  if (!node)
    return [
      algorithm === "bidirectional"
        ? searchWords[lang].readyBoth
        : graphSearchWords[lang].ready(board.start ?? ""),
    ];
  return [
    ...whyTaken(node, view),
    ...(frame.action === "goal" ? [searchWords[lang].isGoal] : whatJoins(view)),
  ];
}

/** The path that a search has ended with, as a sentence. */
export function pathFound({ board, frame: { answer }, lang }: GraphStep): string {
  const path = answer?.status === "solved" ? pathName(board, answer.moves) : "";
  return path && path.length <= LONGEST_TOLD ? `${path}${punctuation[lang].stop.trim()}` : "";
}
