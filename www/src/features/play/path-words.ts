/** On a graph these take the place of Play's words about pieces and moves. */

import { inCost, number, plural, table } from "../../i18n/table";

const pathWords = table({
  en: {
    yours: "your edges",
    shared: (own: number, solvers: number) =>
      `You followed ${plural(own, "edge")}, and the solver followed ${number(solvers)}.`,
    tryFirst: "Or try it yourself: tap a neighbour of the start.",
    takeOver: "Tap a neighbour to take over from any step.",
    invite: "Tap a neighbour to go there.",
    stuck: "No edge leaves this node.",
    last: (waste: number): string =>
      waste > 0 ? `That edge made your path ${number(waste)} longer.` : "That edge kept to a shortest path.",
    key: "Each neighbour has a grade: −1 is closer to a goal, 0 level, and more is further away.",
    left: (count: number) => `${plural(count, "edge")} to go.`,
  },
  zh: {
    yours: "你走的边数",
    shared: (own, solvers) => `你走了 ${number(own)} 条边，求解器走了 ${number(solvers)} 条。`,
    tryFirst: "也可以自己试试：点击起点的一个邻居。",
    takeOver: "随时点击一个邻居，就能接手。",
    invite: "点击一个邻居，就走到那里。",
    stuck: "没有从这个节点出发的边。",
    last: (waste) => (waste > 0 ? `走这条边，路径多了 ${number(waste)} 条边。` : "这条边在最短路径上。"),
    key: "每个邻居旁都有评分：−1 离目标更近，0 不变，正数更远。",
    left: (count) => `还需 ${number(count)} 条边。`,
  },
});

export const pathWordsOn = inCost(pathWords, {
  en: {
    yours: "your cost",
    last: (waste) =>
      waste > 0 ? `That edge wasted ${number(waste)}.` : "That edge kept to a cheapest path.",
    key: "The number beside a neighbour is what going there wastes: 0 keeps to a cheapest path.",
    left: (cost) => `Cost ${number(cost)} to go.`,
  },
  zh: {
    yours: "你的代价",
    last: (waste) => (waste > 0 ? `这条边多花了 ${number(waste)}。` : "这条边在最省的路径上。"),
    key: "邻居旁的数是走过去多花的代价：0 表示仍在最省的路径上。",
    left: (cost) => `还需代价 ${number(cost)}。`,
  },
});
