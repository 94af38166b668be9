import { number, plural, table } from "../../i18n/table";

export const readingWords = table({
  en: {
    question: "Which puzzle do you mean?",
    count: (puzzles: number) => `The text holds ${plural(puzzles, "puzzle")}.`,
    cancel: "Keep the board that I had",
    unsure: "This text does not say for sure which puzzle it is.",
    choose: "Choose how to read it",
    others: "Read it another way",
    change: "Change it in Draw",
  },
  zh: {
    question: "你指的是哪个谜题？",
    count: (puzzles) => `这段文本包含 ${number(puzzles)} 个谜题。`,
    cancel: "保留原来的棋盘",
    unsure: "无法确定这段文本是哪个谜题。",
    choose: "选择读法",
    others: "换一种读法",
    change: "在“绘制”中修改",
  },
});
