import { table } from "../../i18n/table";

export const levelWords = table({
  en: {
    names: { sokoban: "Sokoban", dots: "Dots" },
    player: "player",
    box: "box",
    dot: "dot",
    target: "target",
    deadSquare: "dead square",
    rules: {
      sokoban: "Push every box onto a target. A box is pushed one at a time, and never pulled.",
      dots: "Visit every dot, in the fewest steps.",
    },
    exhausted:
      "The search tried every order of pushes that might have worked, and none brings all the boxes home.",
    deadlocks: {
      "walled-off": (thing: string, cell: string) => `Walls cut the ${thing} on ${cell} off from the player.`,
      "dead-square": (_: string, cell: string) => `The box on ${cell} can never be pushed to a target.`,
      frozen: (_: string, cell: string) =>
        `The box on ${cell} is frozen: walls and other boxes hold it fast.`,
      "no-target-left": (_: string, cell: string) =>
        `Other boxes need all the targets that the box on ${cell} can reach.`,
    },
  },
  zh: {
    names: { sokoban: "推箱子", dots: "吃豆" },
    player: "玩家",
    box: "箱子",
    dot: "豆子",
    target: "目标点",
    deadSquare: "死格",
    rules: {
      sokoban: "把每个箱子都推到目标点上。一次只能推一个，不能拉。",
      dots: "用最少的步数走过每一颗豆子。",
    },
    exhausted: "搜索试遍了所有可能成功的推法，没有一种能把箱子全部推到位。",
    deadlocks: {
      "walled-off": (thing, cell) => `墙把 ${cell} 的${thing}和玩家隔开了。`,
      "dead-square": (_, cell) => `${cell} 的箱子再也推不到任何目标点。`,
      frozen: (_, cell) => `${cell} 的箱子被墙和别的箱子卡死了。`,
      "no-target-left": (_, cell) => `${cell} 的箱子能到的目标点，都得留给别的箱子。`,
    },
  },
});
