import { inCost, number, table } from "../../i18n/table";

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
      dfs: "DFS takes the deepest position that is waiting. Ties go to the one generated first.",
      ucs: "Uniform-cost search takes the lowest g. Ties go to the one generated first.",
      astar: "A* takes the lowest g + h. Ties go to the lowest h, then to the one generated first.",
      "best-first": "Greedy best-first takes the lowest h. Ties go to the one generated first.",
      idastar: "IDA* cuts a branch when g + h is over the bound. On a tie with the bound it goes on.",
    },
    serial: (serial: number) => `no. ${number(serial)}`,
    depth: (depth: number) => `depth ${number(depth)}`,
    deepest: (depth: number) => `Take the deepest waiting position, at depth ${number(depth)}.`,
    numbered: "Positions are numbered as they are generated.",
    tables: (values: string) => `The tables give ${values}.`,
    check: "Check",
    cut: "Cut",
    keep: "Not cut",
    right: "Right",
    wrong: "Not quite",
    next: "Next question",
    score: (right: number, asked: number) => `${right} of ${asked} right`,
    over: "The search has ended, so there are no more questions.",
    nothingToAsk: "This search ends before there is anything to ask. Try another exercise, or another board.",
    noSearch: "That leaves nothing to ask. Try another board.",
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
      dfs: "DFS 取出等待中最深的局面；并列时取最早生成者。",
      ucs: "一致代价搜索取 g 最小者；并列时取最早生成者。",
      astar: "A* 取 g + h 最小者；并列时取 h 最小者；再并列则取最早生成者。",
      "best-first": "贪心最佳优先取 h 最小者；并列时取最早生成者。",
      idastar: "g + h 超过上限时 IDA* 剪枝；等于上限时继续。",
    },
    serial: (serial) => `${number(serial)} 号`,
    depth: (depth) => `深度 ${number(depth)}`,
    deepest: (depth) => `取出等待中最深的局面，深度为 ${number(depth)}。`,
    numbered: "局面按生成的先后编号。",
    tables: (values) => `查表得：${values}。`,
    check: "检查",
    cut: "剪掉",
    keep: "不剪",
    right: "正确",
    wrong: "不对",
    next: "下一题",
    score: (right, asked) => `${asked} 题答对 ${right} 题`,
    over: "搜索已经结束，没有更多题目了。",
    nothingToAsk: "这次搜索还没有可问的就结束了。换一种练习或换一个棋盘试试。",
    noSearch: "因此没有可问的题目。换一个棋盘试试。",
    again: "重新开始",
  },
});

export const quizWordsOn = inCost(quizWords, {
  en: {
    asks: { ...quizWords.en.asks, fewest: "Solve it at the least cost" },
  },
  zh: {
    asks: { ...quizWords.zh.asks, fewest: "用最小的代价完成" },
  },
});
