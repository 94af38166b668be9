import { list, number, table } from "../../i18n/table";

export const graphWords = table({
  en: {
    graph: "Graph",
    start: "start",
    goal: "goal",
    rule: (start: string, goals: readonly string[]) =>
      `Follow the edges from ${start} to ${goals.join(" or ")}.`,
    costs: "Each edge costs its number.",
    noPath: (start: string) => `No path leads from ${start} to a goal.`,
    arc: (from: string, to: string, cost: number | undefined) =>
      `edge from ${from} to ${to}${cost === undefined ? "" : `, cost ${number(cost)}`}`,
    leadsTo: (names: readonly string[]) =>
      names.length > 0 ? `Leads to ${list(names, "en")}.` : "No edge leaves it.",
    walking: "The down and up arrows go through the nodes and their edges. Enter follows an edge.",
    here: "you are here",
  },
  zh: {
    graph: "图",
    start: "起点",
    goal: "目标",
    rule: (start, goals) => `沿着边从 ${start} 走到 ${goals.join(" 或 ")}。`,
    costs: "每条边的代价是它上面的数。",
    noPath: (start) => `从 ${start} 没有通往目标的路径。`,
    arc: (from, to, cost) => `从 ${from} 到 ${to} 的边${cost === undefined ? "" : `，代价 ${number(cost)}`}`,
    leadsTo: (names) => (names.length > 0 ? `通往 ${list(names, "zh")}。` : "没有从它出发的边。"),
    walking: "用上下方向键逐个查看节点和它们的边，按回车沿着边前进。",
    here: "你在这里",
  },
});
