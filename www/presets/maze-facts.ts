// The mazes, and the boards with costs. Each makes one point about search.

import type { Facts } from "./facts";

export const MAZE_FACTS = {
  "open-field": {
    family: "mazes",
    difficulty: "easy",
    length: 14,
    rules: {
      en: "Thousands of routes tie. In Search, see how the rule for ties lets A* walk straight there.",
      zh: "上千条路线一样短。在“搜索”里看看，并列时的规则怎样让 A* 直奔目标。",
    },
  },
  "u-trap": {
    family: "mazes",
    difficulty: "easy",
    length: 26,
    rules: {
      en: "Heading straight for the flag leads into the U. In Search, greedy best-first falls for it.",
      zh: "直奔旗子就会走进 U 形里。在“搜索”里，贪心最佳优先正会上当。",
    },
  },
  mud: {
    family: "mazes",
    difficulty: "easy",
    length: 14,
    cost: 14,
    rules: {
      en: "The shortest way is not the cheapest. In Search, BFS wades through and uniform cost goes round.",
      zh: "最短的路不是最省的。在“搜索”里，BFS 蹚过泥地，一致代价搜索则绕开它。",
    },
  },
  "knight-maze": {
    family: "mazes",
    difficulty: "medium",
    length: 7,
    rules: {
      en: "A knight jumps thin walls but not thick ones, and the Manhattan distance overestimates its way.",
      zh: "骑士能跳过薄墙，却跳不过厚墙；曼哈顿距离会高估它的步数。",
    },
  },
  "toys-in-mud": {
    family: "mazes",
    difficulty: "medium",
    length: 18,
    cost: 24,
    rules: {
      en: "Step three toys across at the least cost. Some should go round the mud, and some through it.",
      zh: "用最小的代价把三个玩具送到对面：有的该绕开泥地，有的该直接蹚过去。",
    },
  },
} satisfies Record<string, Facts>;
