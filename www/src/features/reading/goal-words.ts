import { table } from "../../i18n/table";

export const goalWords = table({
  en: {
    question: "The input gave no goal. Which is meant?",
    names: { "blank-last": "Blank last", "blank-first": "Blank first", snail: "Snail" },
    forThisGoal: "for this goal",
    others: (names: string) => `Parity forbids this goal, but the board can reach ${names}.`,
  },
  zh: {
    question: "输入没有给出目标。你要的是哪一个？",
    names: { "blank-last": "空格在后", "blank-first": "空格在前", snail: "螺旋" },
    forThisGoal: "就此目标而言",
    others: (names) => `奇偶性决定了无法到达此目标，但可以到达${names}。`,
  },
});
