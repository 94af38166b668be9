import { table } from "../../i18n/table";

export const welcomeWords = table({
  en: {
    headline: "How few moves can do it?",
    pitch:
      "Drag the cars to free the red one. Or draw any puzzle, get its shortest solution, and watch the search that finds it.",
    draw: "Draw your own",
    learn: "Learn BFS, A* and IDA*, a lesson at a time",
    classics: "Classics:",
    search: "Watch the search",
  },
  zh: {
    headline: "最少几步能完成？",
    pitch: "拖动汽车，让红车开出去。也可以画出任何谜题，得到最短解，并观看找到它的搜索过程。",
    draw: "自己画一个",
    learn: "一课一课学会 BFS、A* 和 IDA*",
    classics: "经典题：",
    search: "观看搜索过程",
  },
});
