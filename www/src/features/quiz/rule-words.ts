import type { HeuristicName } from "../../engine/types";
import { inCost, table } from "../../i18n/table";

export const ruleWords = table({
  en: {
    heuristics: {
      zero: "h is always 0.",
      misplaced: "h counts the pieces that are not on a goal cell of their kind.",
      "differences-1": "h is k − 1, at least 0, where k cells differ from the goal, the blank's included.",
      differences: "h is the number of cells that differ from the goal, the blank's included.",
      distance:
        "h adds up the moves that each piece needs to reach the nearest goal cell of its kind, if it is alone on the board. Walls stay.",
      matching:
        "h is the fewest moves in all, if each piece is alone on the board and goes to a different goal cell of its kind. Walls stay.",
      manhattan:
        "h adds up each piece's rows plus columns to the nearest goal cell of its kind, ignoring walls.",
      "linear-conflict":
        "h is the Manhattan distance, plus 2 for each of the fewest tiles that must leave their goal row or column for the rest to pass. Each row and each column is counted by itself, and the blank is no tile.",
      patterns: "h adds up the moves that each group of tiles needs, from tables.",
      blocking:
        "h is 1 for the red car, plus 1 for each piece that stands on its goal or between it and its goal. At its goal, h is 0.",
      "no-walls": "h is the moves that the piece would need with no walls and no costs.",
      given: "h is the number written beside each node.",
      "dots-left": "h is the number of dots that are left.",
      "farthest-dot": "h is the number of steps to the farthest dot.",
      "spanning-tree":
        "h is the steps to the nearest dot, plus the length of the shortest tree that joins the dots that are left. Distances go round the walls.",
      own: "h is what your function returns.",
    } satisfies Record<HeuristicName, string>,
    provisos: {
      blockShift: "A block counts once, by how far it must shift.",
      noCosts: "Costs are ignored too.",
      surplusRests:
        "For a kind with more pieces than goal cells, each cell that is “?” in the goal counts as a goal cell.",
      surplusLeaves:
        "Where a kind has more pieces than goal cells, each piece that is left over goes to its nearest “?” cell, which others may share.",
      spareCounts:
        "A piece with no goal of its own counts only if it covers a cell that is not “?” in the goal.",
      spareLeaves:
        "A piece with no goal of its own counts too if it stands on the goal: add what it needs to get wholly onto cells that are “?” in the goal.",
      spareShifts:
        "A piece with no goal of its own counts too if it stands on the goal: add the least shift, in any direction, that puts it wholly on cells that are “?” in the goal.",
    },
  },
  zh: {
    heuristics: {
      zero: "h 恒为 0。",
      misplaced: "h 是不在同类目标格上的棋子数。",
      "differences-1": "h = k − 1（至少为 0），k 是与目标不同的格数，含空格。",
      differences: "h 是与目标不同的格数，含空格。",
      distance: "h 是每枚棋子独自在棋盘上时，走到最近的同类目标格所需步数之和。墙仍然挡路。",
      matching: "h 是每枚棋子独自在棋盘上、各走到一个不同的同类目标格所需的最少总步数。墙仍然挡路。",
      manhattan: "h 是每枚棋子与最近的同类目标格的行差加列差之和，不考虑墙。",
      "linear-conflict":
        "h 是曼哈顿距离，加上为让其余滑块通过而必须离开目标行或列的最少滑块数的 2 倍。每行、每列分别计算，空格不算滑块。",
      patterns: "h 是查表得到的各组滑块所需步数之和。",
      blocking: "h 是 1（红车）加上占着它的目标格或挡在它与目标之间的棋子数；红车到位时为 0。",
      "no-walls": "h 是没有墙和代价时，棋子所需的步数。",
      given: "h 是写在每个节点旁边的数。",
      "dots-left": "h 是剩下的豆子数。",
      "farthest-dot": "h 是到最远那颗豆子的步数。",
      "spanning-tree": "h 是到最近豆子的步数，加上连接剩余豆子的最小生成树的长度。距离要绕开墙。",
      own: "h 是自定义函数的返回值。",
    },
    provisos: {
      blockShift: "一个方块只算一次，按它要平移的距离计。",
      noCosts: "也不考虑代价。",
      surplusRests: "如果某类棋子比它的目标格多，目标中的每个“?”格也算它的目标格。",
      surplusLeaves: "如果某类棋子比它的目标格多，多出的棋子各自走到最近的“?”格，可以是同一格。",
      spareCounts: "自己没有目标的棋子，只有压住目标中不是“?”的格子时才计入。",
      spareLeaves: "自己没有目标的棋子如果占着目标格，也要计入：算到它完全走进目标中的“?”格为止。",
      spareShifts:
        "自己没有目标的棋子如果占着目标格，也要计入：加上把它完全移进目标中的“?”格所需的最小平移距离，方向不限。",
    },
  },
});

export const ruleWordsOn = inCost(ruleWords, {
  en: {
    heuristics: {
      ...ruleWords.en.heuristics,
      distance:
        "h adds up the least that it costs each piece to reach a goal cell of its kind, if it is alone on the board. Walls stay.",
      matching:
        "h is the least cost in all, if each piece is alone on the board and goes to a different goal cell of its kind. Walls stay.",
    },
  },
  zh: {
    heuristics: {
      ...ruleWords.zh.heuristics,
      distance: "h 是每枚棋子独自在棋盘上时，走到同类目标格的最小代价之和。墙仍然挡路。",
      matching: "h 是每枚棋子独自在棋盘上、各走到一个不同的同类目标格所需的最小总代价。墙仍然挡路。",
    },
  },
});

/** The rules for h in Sokoban, which are over the boxes. */
export const boxRuleWords = table<Partial<Record<HeuristicName, string>>>({
  en: {
    misplaced: "h counts the boxes that are not on a target.",
    manhattan: "h adds up each box's rows plus columns to the nearest target, ignoring walls.",
    distance:
      "h adds up the pushes that each box needs to reach the nearest target, if it is alone and the player can be anywhere. A box that can reach none counts 1000.",
    matching:
      "h is the fewest pushes in all, if each box is alone, the player can be anywhere, and each box goes to a different target. A target that a box cannot reach counts 1000.",
  },
  zh: {
    misplaced: "h 是不在目标点上的箱子数。",
    manhattan: "h 是每个箱子到最近目标点的行数加列数之和，不考虑墙。",
    distance:
      "h 是每个箱子推到最近目标点所需次数之和，假设只有它一个箱子、玩家可以在任何位置。哪个目标点都到不了的箱子算 1000。",
    matching:
      "h 是总推动次数的最小值，假设每个箱子单独推、玩家可以在任何位置，且各去不同的目标点。到不了的目标点算 1000。",
  },
});
