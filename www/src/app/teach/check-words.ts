import { onGraphs } from "../../features/strategy/on-graphs";
import { inCost, number, plural, table } from "../../i18n/table";

export const checkWords = table({
  en: {
    label: "A student's moves",
    help: "Paste or type them: a3-c2, a3c2 or A3→C2, numbered or not. Any shortest solution counts.",
    helpTiles:
      "Paste or type them: tile numbers, RDDL for the blank, or a3-a2. Any shortest solution counts.",
    helpMaze: "Paste or type them: RDDL for right, down, down, left, or a3-a2. Any optimal solution counts.",
    helpGraph: "Paste or type the path as its nodes: S A G, or S → A → G. Any optimal path counts.",
    board: "Board after the moves",
    optimal: "Optimal",
    optimalDetail: "The moves reach the goal, and no solution is shorter.",
    longer: (extra: number) => `Longer by ${number(extra)}`,
    longerDetail: (least: number) => `The moves reach the goal, but ${plural(least, "move")} would do.`,
    reached: "Reaches the goal",
    allLegal: "Every move is legal.",
    undecided: "Whether a shorter solution exists is not known yet.",
    longerAtLeast: (extra: number) => `Longer by at least ${number(extra)}`,
    longerThanKnown: (best: number) =>
      `The moves reach the goal, but the best solution known has ${plural(best, "move")}. That one is not proved shortest.`,
    unbeaten: (best: number, lowerBound: number) =>
      `No shorter solution is known: the best that Fewest found has ${plural(best, "move")}. It has proved only that at least ${number(lowerBound)} are needed.`,
    remainingAtMost: (count: number) =>
      `Every move is legal. The best way known from there takes ${plural(count, "move")}, and is not proved shortest.`,
    secret: "This board is a challenge, so how far these moves are from the best stays hidden.",
    reveal: "Show that anyway",
    unfinished: "Unfinished",
    legal: "Every move is legal, but they do not end at the goal.",
    remaining: (count: number) => `Every move is legal. The goal is ${plural(count, "move")} away.`,
    impossible: "Every move is legal, but the goal cannot be reached from there.",
    illegal: (count: number) => `Move ${number(count)} is illegal`,
  },
  zh: {
    label: "学生的走法",
    help: "粘贴或输入走法，如 a3-c2、a3c2 或 A3→C2，可带序号。任何一个最短解都算对。",
    helpTiles: "粘贴或输入走法：滑块编号、空格的方向（如 RDDL）或 a3-a2。任何一个最短解都算对。",
    helpMaze: "粘贴或输入走法：方向（如 RDDL 表示右、下、下、左）或 a3-a2。任何一个最优解都算对。",
    helpGraph: "粘贴或输入路径上的节点，如 S A G 或 S → A → G。任何一条最优路径都算对。",
    board: "走完后的棋盘",
    optimal: "最优",
    optimalDetail: "到达了目标，而且没有更短的解。",
    longer: (extra: number) => `多了 ${number(extra)} 步`,
    longerDetail: (least: number) => `到达了目标，但最短只需 ${number(least)} 步。`,
    reached: "到达目标",
    allLegal: "每一步都合法。",
    undecided: "尚不能确定是否有更短的解。",
    longerAtLeast: (extra) => `至少多了 ${number(extra)} 步`,
    longerThanKnown: (best) => `到达了目标，但已知最好的解只需 ${number(best)} 步（未证明最短）。`,
    unbeaten: (best, lowerBound) =>
      `目前没有更短的解：Fewest 找到的最好的解是 ${number(best)} 步，只证明了至少需要 ${number(lowerBound)} 步。`,
    remainingAtMost: (count) =>
      `每一步都合法。从那里出发，已知最好的走法还要 ${number(count)} 步（未证明最短）。`,
    secret: "这是一道挑战题，所以不显示这些走法与最优解相差多少。",
    reveal: "仍要显示",
    unfinished: "未完成",
    legal: "每一步都合法，但没有停在目标局面。",
    remaining: (count: number) => `每一步都合法，离目标还差 ${number(count)} 步。`,
    impossible: "每一步都合法，但从那里到不了目标。",
    illegal: (count: number) => `第 ${number(count)} 步不合法`,
  },
});

const onBoards = inCost(checkWords, {
  en: {
    help: "Paste or type them: a3-c2, a3c2 or A3→C2, numbered or not. Any cheapest solution counts.",
    helpTiles:
      "Paste or type them: tile numbers, RDDL for the blank, or a3-a2. Any cheapest solution counts.",
    optimalDetail: "The moves reach the goal, and no solution is cheaper.",
    longer: (extra) => `Dearer by ${number(extra)}`,
    longerDetail: (least) => `The moves reach the goal, but cost ${number(least)} would do.`,
    undecided: "Whether a cheaper solution exists is not known yet.",
    longerAtLeast: (extra) => `Dearer by at least ${number(extra)}`,
    longerThanKnown: (best) =>
      `The moves reach the goal, but the best solution known costs ${number(best)}. That one is not proved cheapest.`,
    unbeaten: (best, lowerBound) =>
      `No cheaper solution is known: the best that Fewest found costs ${number(best)}. It has proved only that any costs at least ${number(lowerBound)}.`,
    remainingAtMost: (cost) =>
      `Every move is legal. The best way known from there costs ${number(cost)}, and is not proved cheapest.`,
    remaining: (cost) => `Every move is legal. The rest of the way costs ${number(cost)}.`,
  },
  zh: {
    help: "粘贴或输入走法，如 a3-c2、a3c2 或 A3→C2，可带序号。任何一个代价最小的解都算对。",
    helpTiles: "粘贴或输入走法：滑块编号、空格的方向（如 RDDL）或 a3-a2。任何一个代价最小的解都算对。",
    optimalDetail: "到达了目标，而且没有代价更小的解。",
    longer: (extra) => `代价多了 ${number(extra)}`,
    longerDetail: (least) => `到达了目标，但最小代价是 ${number(least)}。`,
    undecided: "尚不能确定是否有代价更小的解。",
    longerAtLeast: (extra) => `代价至少多了 ${number(extra)}`,
    longerThanKnown: (best) => `到达了目标，但已知最好的解代价为 ${number(best)}（未证明最小）。`,
    unbeaten: (best, lowerBound) =>
      `目前没有代价更小的解：Fewest 找到的最好的解代价为 ${number(best)}，只证明了代价至少是 ${number(lowerBound)}。`,
    remainingAtMost: (cost) =>
      `每一步都合法。从那里出发，已知最好的走法代价为 ${number(cost)}（未证明最小）。`,
    remaining: (cost) => `每一步都合法，走到目标还需代价 ${number(cost)}。`,
  },
});

const pathWords = table({
  en: {
    label: "A student's path",
    board: "The path on the graph",
    optimalDetail: "The path reaches the goal, and none is shorter.",
    longerDetail: (least: number) => `The path reaches the goal, but ${plural(least, "edge")} would do.`,
    allLegal: "The path follows the edges.",
    secret: "This graph is a challenge, so how far this path is from the best stays hidden.",
    legal: "The path follows the edges, but does not end at the goal.",
    remaining: (count: number) => `The path follows the edges. The goal is ${plural(count, "edge")} away.`,
    impossible: "The path follows the edges, but none leads from its end to the goal.",
    illegal: (count: number) => `Edge ${number(count)} is not in the graph`,
  },
  zh: {
    label: "学生的路径",
    board: "图上的路径",
    optimalDetail: "到达了目标，而且没有更短的路径。",
    longerDetail: (least) => `到达了目标，但最短只需 ${number(least)} 条边。`,
    allLegal: "路径上的每条边都存在。",
    secret: "这是一道挑战题，所以不显示这条路径与最优解相差多少。",
    legal: "每条边都存在，但路径没有停在目标。",
    remaining: (count) => `每条边都存在，离目标还差 ${number(count)} 条边。`,
    impossible: "每条边都存在，但从路径的终点到不了目标。",
    illegal: (count) => `路径的第 ${number(count)} 条边不存在`,
  },
});

export const checkWordsOn = onGraphs(
  onBoards,
  inCost(pathWords, {
    en: {
      optimalDetail: "The path reaches the goal, and none is cheaper.",
      longerDetail: (least) => `The path reaches the goal, but cost ${number(least)} would do.`,
      remaining: (cost) => `The path follows the edges. The rest of the way costs ${number(cost)}.`,
    },
    zh: {
      optimalDetail: "到达了目标，而且没有代价更小的路径。",
      longerDetail: (least) => `到达了目标，但最小代价是 ${number(least)}。`,
      remaining: (cost) => `每条边都存在，走到目标还需代价 ${number(cost)}。`,
    },
  }),
);
