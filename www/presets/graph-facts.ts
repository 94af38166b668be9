// The graphs. Each small one makes one point about search.

import type { Facts } from "./facts";

export const GRAPH_FACTS = {
  "two-ways-round": {
    family: "graphs",
    difficulty: "easy",
    length: 3,
    cost: 8,
    rules: {
      en: "The way that starts cheaply ends dearly. In Search, watch A* change its mind.",
      zh: "起步便宜的路，最后反而贵。在“搜索”里看 A* 怎样改变主意。",
    },
  },
  "toll-road": {
    family: "graphs",
    difficulty: "easy",
    length: 4,
    cost: 7,
    rules: {
      en: "The path of fewest edges is not the cheapest. In Search, BFS takes it and uniform cost does not.",
      zh: "边最少的路不是最省的。在“搜索”里，BFS 选了它，一致代价搜索则不会。",
    },
  },
  "too-soon": {
    family: "graphs",
    difficulty: "easy",
    length: 3,
    cost: 6,
    rules: {
      en: "The first path that reaches the goal is not the best. With an early goal test, A* stops on it.",
      zh: "最先碰到目标的路不是最好的。若生成时就测目标，A* 便停在这条路上。",
    },
  },
  overestimate: {
    family: "graphs",
    difficulty: "easy",
    length: 3,
    cost: 5,
    rules: {
      en: "One h is too high, and A* misses the cheapest path. Check the heuristic to see where.",
      zh: "有一处 h 偏高，A* 就错过了最省的路。用“检验启发函数”找出来。",
    },
  },
  "second-look": {
    family: "graphs",
    difficulty: "easy",
    length: 3,
    cost: 6,
    rules: {
      en: "Its h is admissible but not consistent. A* must reopen a node, or it goes wrong.",
      zh: "h 可采纳但不一致。A* 必须重新打开一个节点，否则就会出错。",
    },
  },
  roundabout: {
    family: "graphs",
    difficulty: "easy",
    length: 2,
    rules: {
      en: "With no visited set, DFS goes round and round, though the goal is two edges away.",
      zh: "不记录已访问时，DFS 会一圈圈绕下去，尽管目标只隔两条边。",
    },
  },
  romania: {
    family: "graphs",
    difficulty: "medium",
    length: 4,
    cost: 418,
    rules: {
      en: "From Arad to Bucharest, as in Russell and Norvig's book. Greedy pays 450, and A* pays less.",
      zh: "Russell 与 Norvig 书中从 Arad 到 Bucharest 的地图。贪心要花 450，A* 更省。",
    },
  },
  "river-crossing": {
    family: "graphs",
    difficulty: "medium",
    length: 7,
    rules: {
      en: "Ferry a wolf, a goat and a cabbage across. Each name shows who is on which bank; F is the farmer.",
      zh: "把狼 W、羊 G 和白菜 C 运过河。节点的名字表示两岸各有谁，F 是农夫。",
    },
  },
  "water-jugs": {
    family: "graphs",
    difficulty: "medium",
    length: 6,
    rules: {
      en: "Measure 2 litres in the larger of two jugs, of 4 and 3. Each name is what the jugs hold.",
      zh: "用 4 升和 3 升的两个壶，在大壶里量出 2 升。节点的名字是两壶的水量。",
    },
  },
  hanoi: {
    family: "graphs",
    difficulty: "medium",
    length: 7,
    rules: {
      en: "Move three discs from peg A to peg C. Each name gives the discs' pegs, the smallest first.",
      zh: "把三个圆盘从 A 柱移到 C 柱。节点的名字依次是从小到大各盘所在的柱。",
    },
  },
} satisfies Record<string, Facts>;
