import { table } from "../../i18n/table";

export const floodWords = table({
  en: {
    kinds: {
      explored: "explored",
      frontier: "frontier",
      "explored-back": "explored from the goal",
      "frontier-back": "its frontier",
      repeated: "explored again",
      "cut-off": "cut",
      earlier: "earlier iterations,",
      "earlier-odd": "in alternate bands",
    },
    path: "path to here",
    numbers: { g: "Numbers: g", h: "Numbers: h", f: "Numbers: g and h, over f" },
    draw: "Draw on the maze, and the search follows.",
  },
  zh: {
    kinds: {
      explored: "已探索",
      frontier: "边界",
      "explored-back": "从目标探索",
      "frontier-back": "其边界",
      repeated: "重复探索",
      "cut-off": "剪枝",
      earlier: "之前各轮，",
      "earlier-odd": "深浅交替",
    },
    path: "到此处的路径",
    numbers: { g: "数字：g", h: "数字：h", f: "数字：上方是 g 和 h，中间是 f" },
    draw: "直接在迷宫上绘制，搜索会随之更新。",
  },
});
