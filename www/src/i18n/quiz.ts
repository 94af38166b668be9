import type { HeuristicName } from "../engine/types";
import { inCost, table } from "./table";

export const quizWords = table({
  en: {
    exercise: "Exercise",
    asks: {
      next: "Which position is taken next?",
      h: "What is h here?",
      cut: "Is this branch cut?",
      fewest: "Solve it in the fewest moves",
    },
    algorithmRules: {
      bfs: "BFS takes the position that was generated first.",
      ucs: "Uniform-cost search takes the lowest g. Ties go to the one generated first.",
      astar: "A* takes the lowest g + h. Ties go to the lowest h, then to the one generated first.",
      "best-first": "Greedy best-first takes the lowest h. Ties go to the one generated first.",
      idastar: "IDA* cuts a branch when g + h is over the bound. On a tie with the bound it goes on.",
    },
    heuristicRules: {
      zero: "h is always 0.",
      misplaced: "h counts the pieces that are not on a goal cell of their kind.",
      "differences-1": "h is k − 1, at least 0, where k cells differ from the goal, the blank's included.",
      differences: "h is the number of cells that differ from the goal, the blank's included.",
      distance: "h adds up each piece's moves to its nearest goal cell.",
      matching: "h is the fewest moves in all, if each piece goes alone to a goal cell of its own.",
      manhattan: "h adds up each piece's rows plus columns to its nearest goal cell, ignoring walls.",
      "linear-conflict":
        "h is the Manhattan distance, plus 2 for each of the fewest tiles that must leave their goal row or column for the rest to pass.",
      patterns: "h adds up the moves that each group of tiles needs, from tables.",
      blocking: "h is 1 for the red car, plus 1 for each piece between it and its goal. At its goal, h is 0.",
      "no-walls": "h is the moves that the piece would need with no walls and no costs.",
      own: "h is what your function returns.",
    } satisfies Record<HeuristicName, string>,
    born: (order: number) => `generated ${["first", "second", "third", "fourth"][order - 1]}`,
    check: "Check",
    cut: "Cut",
    keep: "Not cut",
    right: "Right",
    wrong: "Not quite",
    next: "Next question",
    score: (right: number, asked: number) => `${right} of ${asked} right`,
    over: "The search has no more questions.",
    again: "Start again",
  },
  zh: {
    exercise: "练习",
    asks: {
      next: "下一个取出的是哪个局面？",
      h: "这个局面的 h 是多少？",
      cut: "这一枝会被剪掉吗？",
      fewest: "用最少的步数完成",
    },
    algorithmRules: {
      bfs: "BFS 取出最早生成的局面。",
      ucs: "一致代价搜索取 g 最小者；并列时取最早生成者。",
      astar: "A* 取 g + h 最小者；并列时取 h 最小者；再并列则取最早生成者。",
      "best-first": "贪心最佳优先取 h 最小者；并列时取最早生成者。",
      idastar: "g + h 超过上限时 IDA* 剪枝；等于上限时继续。",
    },
    heuristicRules: {
      zero: "h 恒为 0。",
      misplaced: "h 是不在同类目标格上的棋子数。",
      "differences-1": "h = k − 1（至少为 0），k 是与目标不同的格数，含空格。",
      differences: "h 是与目标不同的格数，含空格。",
      distance: "h 是每枚棋子到最近目标格的步数之和。",
      matching: "h 是每枚棋子各自走到一个不同目标格所需的最少总步数。",
      manhattan: "h 是每枚棋子与最近目标格的行差加列差之和，不考虑墙。",
      "linear-conflict": "h 是曼哈顿距离，加上为让其余滑块通过而必须离开目标行或列的最少滑块数的 2 倍。",
      patterns: "h 是查表得到的各组滑块所需步数之和。",
      blocking: "h 是 1（红车）加上挡在它与目标之间的棋子数；红车到位时为 0。",
      "no-walls": "h 是没有墙和代价时，棋子所需的步数。",
      own: "h 是自定义函数的返回值。",
    },
    born: (order) => `其中第 ${order} 个生成`,
    check: "检查",
    cut: "剪掉",
    keep: "不剪",
    right: "正确",
    wrong: "不对",
    next: "下一题",
    score: (right, asked) => `${asked} 题答对 ${right} 题`,
    over: "这次搜索没有更多题目了。",
    again: "重新开始",
  },
});

export const quizWordsOn = inCost(quizWords, {
  en: {
    asks: { ...quizWords.en.asks, fewest: "Solve it at the least cost" },
    heuristicRules: {
      ...quizWords.en.heuristicRules,
      distance: "h adds up what it costs each piece to reach its nearest goal cell.",
      matching: "h is the least cost in all, if each piece goes alone to a goal cell of its own.",
    },
  },
  zh: {
    asks: { ...quizWords.zh.asks, fewest: "用最小的代价完成" },
    heuristicRules: {
      ...quizWords.zh.heuristicRules,
      distance: "h 是每枚棋子到最近目标格的代价之和。",
      matching: "h 是每枚棋子各自走到一个不同目标格所需的最小总代价。",
    },
  },
});
