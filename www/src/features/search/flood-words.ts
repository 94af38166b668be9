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
    numbers: { g: "Each number is g.", h: "Each number is h.", f: "Each number is f." },
    stands: {
      wall: "a wall",
      unreached: "not reached yet",
      earlier: "reached in an earlier iteration",
      waiting: "in the frontier",
      explored: "explored",
      repeated: "explored more than once",
      cut: "cut",
    },
    entering: (cost: number) => `costs ${cost} to enter`,
    done: "Stop editing",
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
    numbers: { g: "格中的数字是 g。", h: "格中的数字是 h。", f: "格中的数字是 f。" },
    stands: {
      wall: "墙",
      unreached: "尚未到达",
      earlier: "之前的迭代到达过",
      waiting: "在边界中",
      explored: "已探索",
      repeated: "探索过不止一次",
      cut: "被剪枝",
    },
    entering: (cost) => `进入的代价为 ${cost}`,
    done: "结束编辑",
  },
});
