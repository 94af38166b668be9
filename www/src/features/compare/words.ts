import { inCost, number, plural, table } from "../../i18n/table";
import { onGraphs } from "../strategy/on-graphs";

export const compareWords = table({
  en: {
    name: "Compare",
    entry: (view: string) => `Compare: ${view}`,
    shown: "Searches on show",
    trial: "The trial",
    race: "Race",
    duel: "Greedy or optimal",
    sides: "Side by side",
    maps: "Maps",
    many: "Many boards",
    inStep: "One maze under each algorithm. At each step, each takes one cell.",
    taken: (count: number) => `${number(count)} expanded`,
    remove: (name: string) => `Remove ${name}`,
    most: (count: number) => `The first ${count} are shown.`,
    again: "Race again",
    add: "Add",
    addHint: "Add a search",
    budget: "Time for each",
    seconds: (count: number) => `${count} s`,
    allowed: (seconds: number) => `up to ${seconds} s for each`,
    milliseconds: (count: number) => `${count < 1 ? "< 1" : number(Math.round(count))} ms`,
    table: "Results of the race",
    length: "Moves",
    expanded: "Expanded",
    stored: "Peak stored",
    time: "Time",
    proved: "proved",
    unproved: "not proved",
    searching: "searching",
    cancelled: "cancelled",
    stopped: "stopped",
    atLeast: (state: string, bound: number) => `${state}, at least ${bound}`,
    none: "Tick an algorithm to start a race.",
    noPanes: "Add a search, under More.",
    racing: (done: number, all: number) => `Racing: ${done} of ${all} finished.`,
    winner: (length: number, name: string, expanded: number) =>
      `The shortest is ${plural(length, "move")}. ${name} proved it with the fewest states expanded: ${number(expanded)}.`,
    unsolvable: "No sequence of moves reaches the goal.",
    noProof: "No entrant proved a shortest solution.",
    hunt: "Find a board that beats greedy",
    hunting: "Looking for a board…",
    notFound: (tried: number) =>
      `Greedy was optimal on all ${plural(tried, "board")} tried. Try again, or add pieces.`,
    inStepOnGraph: "One graph under each algorithm. Below each is the order in which it takes the nodes.",
    justTaken: "Each board is the position that its search has just taken.",
  },
  zh: {
    name: "对比",
    entry: (view) => `对比：${view}`,
    shown: "正在对比的搜索",
    trial: "试验设置",
    race: "竞赛",
    duel: "贪心与最优",
    sides: "并排",
    maps: "地图",
    many: "多题统计",
    inStep: "同一个迷宫，不同的算法。每一步，各取出一个格子。",
    taken: (count) => `已扩展 ${number(count)}`,
    remove: (name) => `移除 ${name}`,
    most: (count) => `只显示前 ${count} 个。`,
    again: "再比一次",
    add: "添加",
    addHint: "添加参赛算法",
    budget: "各自限时",
    seconds: (count) => `${count} 秒`,
    allowed: (seconds) => `各自限时 ${seconds} 秒`,
    milliseconds: (count) => `${count < 1 ? "< 1" : number(Math.round(count))} 毫秒`,
    table: "竞赛结果",
    length: "步数",
    expanded: "已扩展",
    stored: "存储峰值",
    time: "用时",
    proved: "已证明",
    unproved: "未证明",
    searching: "搜索中",
    cancelled: "已取消",
    stopped: "已停止",
    atLeast: (state, bound) => `${state}，至少 ${bound} 步`,
    none: "勾选一个算法即可开始竞赛。",
    noPanes: "请在“更多”里添加一种搜索。",
    racing: (done, all) => `竞赛进行中：${all} 个中已有 ${done} 个结束。`,
    winner: (length, name, expanded) =>
      `最短为 ${length} 步。在给出证明的算法中，${name} 扩展的状态最少：${number(expanded)} 个。`,
    unsolvable: "无论怎么走都到不了目标。",
    noProof: "没有算法证明出最短解。",
    hunt: "找一个让贪心失手的棋盘",
    hunting: "正在寻找棋盘…",
    notFound: (tried) => `试了 ${number(tried)} 个棋盘，贪心都是最优的。可以再试一次，或多放几枚棋子。`,
    inStepOnGraph: "各算法搜索同一个图。每个图下面是它取出节点的顺序。",
    justTaken: "每个棋盘是该搜索刚取出的局面。",
  },
});

const onBoards = inCost(compareWords, {
  en: {
    length: "Cost",
    atLeast: (state, bound) => `${state}, at least ${bound}`,
    winner: (cost, name, expanded) =>
      `The least cost is ${number(cost)}. ${name} proved it with the fewest states expanded: ${number(expanded)}.`,
    noProof: "No entrant proved a cheapest solution.",
  },
  zh: {
    length: "代价",
    atLeast: (state, bound) => `${state}，代价至少 ${bound}`,
    winner: (cost, name, expanded) =>
      `最小代价为 ${number(cost)}。在给出证明的算法中，${name} 扩展的状态最少：${number(expanded)} 个。`,
    noProof: "没有算法证明出代价最小的解。",
  },
});

const pathWords = table({
  en: {
    length: "Edges",
    winner: (length: number, name: string, expanded: number) =>
      `The shortest path has ${plural(length, "edge")}. ${name} proved it with the fewest nodes expanded: ${number(expanded)}.`,
    unsolvable: "No path reaches the goal.",
  },
  zh: {
    length: "边数",
    winner: (length, name, expanded) =>
      `最短路径有 ${length} 条边。在给出证明的算法中，${name} 扩展的节点最少：${number(expanded)} 个。`,
    unsolvable: "没有通向目标的路径。",
  },
});

export const compareWordsOn = onGraphs(onBoards, (graph, lang) =>
  graph.costs ? { unsolvable: pathWords[lang].unsolvable } : pathWords[lang],
);
