/** A step on a graph in words: which node was taken and why, and what came of it. */

import type { News, Visit } from "../../../engine/types";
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

function whatJoins({ board, frame, lang }: GraphStep): string[] {
  const words = graphSearchWords[lang];
  const joined = frame.graph?.joined ?? [];
  const namesOf = (wanted: News): string[] =>
    joined.filter(([, news]) => news === wanted).map(([node]) => nameOf(board, node));
  const told = (names: readonly string[], say: (names: readonly string[]) => string): string => {
    const shortened = [...names.slice(0, MOST_NAMED - 1), words.others(names.length - MOST_NAMED + 1)];
    return names.length === 0 ? "" : say(names.length > MOST_NAMED ? shortened : names);
  };
  if (joined.length === 0) return [words.nothingJoins];
  return [
    told(namesOf("new"), words.joins),
    told(namesOf("cheaper"), words.cheaper),
    told(namesOf("reopened"), words.reopened),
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
