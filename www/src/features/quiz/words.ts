import { inCost, number, table } from "../../i18n/table";
import { onGraphs } from "../strategy/on-graphs";

export const quizWords = table({
  en: {
    exercise: "Exercise",
    exercises: {
      order: "Whole order",
      next: "Next state",
      h: "Value of h",
      cut: "Cut or not",
      fewest: "Fewest moves",
    },
    asks: {
      next: "Which state is taken next?",
      h: "What is h here?",
      cut: "Is this branch cut?",
      fewest: "Solve it in the fewest moves",
    },
    algorithmRules: {
      bfs: "BFS takes the state that was generated first.",
      dfs: "DFS takes the deepest state that is waiting.",
      ucs: "Uniform-cost search takes the lowest g.",
      astar: "A* takes the lowest g + h.",
      "best-first": "Greedy best-first takes the lowest h.",
      idastar: "IDA* cuts a branch when g + h is over the bound. On a tie with the bound it goes on.",
    },
    ties: {
      oldest: "Ties go to the one generated first.",
      lowestH: "Ties go to the lowest h, then to the one generated first.",
      alphabetical: "Ties go to the first name in the alphabet.",
    },
    successors: {
      alphabetical: "Successors are generated in alphabetical order.",
      written: "Successors are generated in the order that their edges are written.",
    },
    tapNode: "Tap a node of the frontier, or its button.",
    serial: (serial: number) => `no. ${number(serial)}`,
    depth: (depth: number) => `depth ${number(depth)}`,
    deepest: (depth: number) => `Take the deepest waiting state, at depth ${number(depth)}.`,
    tapCell: "Tap a frontier cell, or its button. The right one is among those with a ring.",
    tapBoard: "Tap a waiting board.",
    notShown: (count: number) => `${number(count)} more ${count === 1 ? "waits" : "wait"} further back.`,
    tree: "The branches of the search tree that lead to the waiting boards",
    isTaken: ", taken next",
    isYours: ", your answer",
    numbered: "States are numbered as they are generated.",
    tables: (values: string) => `The tables give ${values}.`,
    check: "Check",
    cut: "Cut",
    keep: "Not cut",
    answer: "The answer",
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
    exercises: { order: "完整顺序", next: "下一个状态", h: "h 的值", cut: "是否剪枝", fewest: "最少步数" },
    asks: {
      next: "下一个取出的是哪个状态？",
      h: "这个状态的 h 是多少？",
      cut: "这一枝会被剪掉吗？",
      fewest: "用最少的步数完成",
    },
    algorithmRules: {
      bfs: "BFS 取出最早生成的状态。",
      dfs: "DFS 取出等待中最深的状态。",
      ucs: "一致代价搜索取 g 最小者。",
      astar: "A* 取 g + h 最小者。",
      "best-first": "贪心最佳优先取 h 最小者。",
      idastar: "g + h 超过上限时 IDA* 剪枝；等于上限时继续。",
    },
    ties: {
      oldest: "并列时取最早生成者。",
      lowestH: "并列时取 h 最小者；再并列则取最早生成者。",
      alphabetical: "并列时取名字按字母顺序在前者。",
    },
    successors: { alphabetical: "后继按字母顺序生成。", written: "后继按边的书写顺序生成。" },
    tapNode: "点边界上的一个节点，或它的按钮。",
    serial: (serial) => `${number(serial)} 号`,
    depth: (depth) => `深度 ${number(depth)}`,
    deepest: (depth) => `取出等待中最深的状态，深度为 ${number(depth)}。`,
    tapCell: "点边界上的一个格子，或它的按钮。答案在带框的格子之中。",
    tapBoard: "点一个等待中的状态。",
    notShown: (count) => `另有 ${number(count)} 个排在更后面。`,
    tree: "搜索树中通向等待状态的各枝",
    isTaken: "，下一个取出",
    isYours: "，你的答案",
    numbered: "状态按生成的先后编号。",
    tables: (values) => `查表得：${values}。`,
    check: "检查",
    cut: "剪掉",
    keep: "不剪",
    answer: "答案",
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

const onBoards = inCost(quizWords, {
  en: {
    exercises: { ...quizWords.en.exercises, fewest: "Least cost" },
    asks: { ...quizWords.en.asks, fewest: "Solve it at the least cost" },
  },
  zh: {
    exercises: { ...quizWords.zh.exercises, fewest: "最小代价" },
    asks: { ...quizWords.zh.asks, fewest: "用最小的代价完成" },
  },
});

const pathWords = table({
  en: {
    exercises: { ...quizWords.en.exercises, fewest: "Shortest path" },
    asks: { ...quizWords.en.asks, fewest: "Find the path with the fewest edges" },
  },
  zh: {
    exercises: { ...quizWords.zh.exercises, fewest: "最短路径" },
    asks: { ...quizWords.zh.asks, fewest: "找出边数最少的路径" },
  },
});

export const quizWordsOn = onGraphs(onBoards, (graph, lang) => (graph.costs ? {} : pathWords[lang]));
