import { onGraphs } from "../../../features/strategy/on-graphs";
import { inCost, number, plural, table } from "../../../i18n/table";

export const questionWords = table({
  en: {
    ask: "Ask for",
    kinds: {
      solve: "The shortest solution",
      order: "The order of expansion, and the path",
      table: "A trace table to fill in",
      audit: "Whether h is admissible and consistent",
    },
    searches: "Searches",
    steps: "Steps to ask for",
    automatic: "Automatic",
    nothingAsked: "Choose something to ask for.",
    noSearch: "Choose at least one search.",
    names: {
      solve: "Shortest solution",
      order: (search: string, steps: number) =>
        `${search}: order of expansion, up to ${plural(steps, "step")}`,
      table: (search: string, steps: number) => `${search}: trace table, up to ${plural(steps, "step")}`,
      audit: "Admissible and consistent?",
    },
    solve: "Reach the goal in as few moves as you can.",
    order: (isNamed: boolean) =>
      `${isNamed ? "List" : "Draw"} the states in the order that the search takes them.`,
    table: "Fill in the trace, a step for each state that the search takes.",
    frontier:
      "Write a frontier with its next state first, and give the value that each state is ranked by, if any.",
    ending: "Stop when it ends, or after the steps given. If it reaches the goal, give its path.",
    audit: "Is h admissible? Is it consistent? Give a reason or a counterexample for each.",
    notations: {
      cells: "Write a move as its two squares, from and to; a1 is at the bottom left.",
      blocks:
        "Write a move as its two squares, from and to; a1 is at the bottom left. For a block, follow any one of its squares.",
      directions: "Write a step as U, D, L or R, for up, down, left or right.",
      nodes: "Write a path as its nodes.",
    },
    squareNames: "Name a state by its square; a1 is at the bottom left.",
    ownRule: "h is what this function returns.",
  },
  zh: {
    ask: "题型",
    kinds: {
      solve: "求最短解",
      order: "扩展顺序与路径",
      table: "填写过程表",
      audit: "判断 h 是否可采纳、是否一致",
    },
    searches: "搜索算法",
    steps: "要求的步数",
    automatic: "自动",
    nothingAsked: "请至少选择一种题型。",
    noSearch: "请至少选择一种搜索。",
    names: {
      solve: "最短解",
      order: (search, steps) => `${search}：扩展顺序，至多 ${number(steps)} 步`,
      table: (search, steps) => `${search}：过程表，至多 ${number(steps)} 步`,
      audit: "是否可采纳、是否一致",
    },
    solve: "用尽量少的步数到达目标。",
    order: (isNamed) => `按搜索取出的顺序${isNamed ? "列出" : "画出"}各个状态。`,
    table: "填写过程表，搜索每取出一个状态记一步。",
    frontier: "边界中，下一个要取出的状态写在最前面；若按某个值排序，请一并注明。",
    ending: "做到搜索结束或给定的步数为止。如果到达目标，写出它找到的路径。",
    audit: "h 是否可采纳？是否一致？请分别给出理由或反例。",
    notations: {
      cells: "每一步写出起点格和终点格，左下角为 a1。",
      blocks: "每一步写出起点格和终点格，左下角为 a1。滑块取其中任意一格即可。",
      directions: "每一步写作 U、D、L 或 R，即上、下、左、右。",
      nodes: "路径写作依次经过的节点。",
    },
    squareNames: "状态用所在的格子表示，左下角为 a1。",
    ownRule: "h 是下面这个函数的返回值。",
  },
});

const onBoards = inCost(questionWords, {
  en: {
    kinds: { ...questionWords.en.kinds, solve: "The cheapest solution" },
    names: { ...questionWords.en.names, solve: "Cheapest solution" },
    solve: "Reach the goal at the least cost that you can.",
  },
  zh: {
    kinds: { ...questionWords.zh.kinds, solve: "求代价最小的解" },
    names: { ...questionWords.zh.names, solve: "代价最小的解" },
    solve: "用尽可能小的代价到达目标。",
  },
});

const pathWords = table({
  en: { solve: "Find a path to the goal with the fewest edges. Each edge costs 1." },
  zh: { solve: "找出一条到目标的路径，使边数最少。每条边的代价为 1。" },
});

export const questionWordsOn = onGraphs(onBoards, (graph, lang) => (graph.costs ? {} : pathWords[lang]));
