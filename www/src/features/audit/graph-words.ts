import { number, plural, table } from "../../i18n/table";

export const graphAuditWords = table({
  en: {
    admissible: "The rule: h never exceeds the least cost to a goal.",
    consistent: "The rule: along an edge, h falls by no more than the edge costs.",
    everyNode: (count: number) => `It holds at all ${plural(count, "node")}.`,
    everyEdge: "It holds on every edge.",
    tooHigh: (name: string, h: number, cost: number) =>
      `At ${name}, h = ${h}, but the goal can be reached for ${cost}.`,
    falls: (from: string, to: string, h: number, after: number, cost: number) =>
      `From ${from} to ${to}, h falls from ${h} to ${after}, but the edge costs ${cost}.`,
    tooHighMark: "h is too high",
    fallsMark: "h falls too fast",
    misled: "A* goes wrong",
    misledWithoutReopening: "Without reopening, A* goes wrong",
    returns: (path: string, cost: number) => `It returns ${path}, at cost ${cost}.`,
    cheapest: (path: string, cost: number) => `The cheapest path is ${path}, at cost ${cost}.`,
    noEstimates: "This graph has no h, so h is 0 everywhere. Give it one in Draw.",
  },
  zh: {
    admissible: "条件：h 从不超过到目标的最小代价。",
    consistent: "条件：沿着一条边，h 的下降不超过这条边的代价。",
    everyNode: (count) => `在全部 ${number(count)} 个节点上都成立。`,
    everyEdge: "在每条边上都成立。",
    tooHigh: (name, h, cost) => `在 ${name}，h = ${h}，但到目标只需代价 ${cost}。`,
    falls: (from, to, h, after, cost) =>
      `从 ${from} 到 ${to}，h 从 ${h} 降到 ${after}，但这条边的代价只有 ${cost}。`,
    tooHighMark: "h 过高",
    fallsMark: "h 下降过快",
    misled: "A* 会出错",
    misledWithoutReopening: "不重新打开节点，A* 会出错",
    returns: (path, cost) => `它返回 ${path}，代价 ${cost}。`,
    cheapest: (path, cost) => `最省的路径是 ${path}，代价 ${cost}。`,
    noEstimates: "这个图没有 h，所以 h 处处为 0。可以在“绘制”里填写。",
  },
});
