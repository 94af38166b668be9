import { inCost, number, table } from "../../../i18n/table";

const experimentWords = table({
  en: {
    about: "Boards are dealt at each depth, and every search solves them all.",
    running: "Dealing boards at each depth, and solving them…",
    none: "Add a search to start an experiment.",
    noBoards: "No board was dealt at these depths. Try another deepest, under More.",
    summary: (depth: number, worst: string, most: number, best: string, least: number) =>
      `At depth ${depth}, ${worst} generates ${number(most)} states on average, against ${number(least)} for ${best}.`,
    table: "States generated and effective branching factor, by depth",
    search: "Search",
    depth: "Depth",
    boards: "Boards",
    generated: "Generated",
    branching: "Effective branching factor",
    key: "Means over the boards. b* is the effective branching factor: b* + b*² + … as far as the solution’s length equals the states generated.",
    stopped: "– means that a search ran out of time or memory.",
    chart: "States generated against depth, on a logarithmic scale",
    axis: "states generated (logarithmic)",
    depthAxis: "moves in the shortest solution",
    each: "Boards each",
    deepest: "Deepest",
    goOn: "Go on",
  },
  zh: {
    about: "在每个深度随机出题，每种搜索都把它们全部解一遍。",
    running: "正在逐个深度出题并求解…",
    none: "添加一种搜索即可开始实验。",
    noBoards: "在这些深度没有出到题。请在“更多”里换一个最大深度。",
    summary: (depth, worst, most, best, least) =>
      `深度为 ${depth} 时，${worst} 平均生成 ${number(most)} 个状态，${best} 生成 ${number(least)} 个。`,
    table: "各深度生成的状态数与有效分支因子",
    search: "搜索",
    depth: "深度",
    boards: "题数",
    generated: "生成数",
    branching: "有效分支因子",
    key: "表中是各题的平均值。b* 是有效分支因子：b* + b*² + … 一直加到解的步数，恰好等于生成的状态数。",
    stopped: "– 表示搜索超出了时间或内存限制。",
    chart: "生成的状态数随深度的变化（对数刻度）",
    axis: "生成的状态数（对数刻度）",
    depthAxis: "最短解的步数",
    each: "每档题数",
    deepest: "最大深度",
    goOn: "继续",
  },
});

export const experimentWordsOn = inCost(experimentWords, {
  en: {
    depth: "Cost",
    depthAxis: "cost of the cheapest solution",
    summary: (cost, worst, most, best, least) =>
      `At cost ${cost}, ${worst} generates ${number(most)} states on average, against ${number(least)} for ${best}.`,
  },
  zh: {
    depth: "代价",
    depthAxis: "最优解的代价",
    summary: (cost, worst, most, best, least) =>
      `代价为 ${cost} 时，${worst} 平均生成 ${number(most)} 个状态，${best} 生成 ${number(least)} 个。`,
  },
});
