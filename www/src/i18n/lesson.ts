import { table } from "./table";

export const lessonWords = table({
  en: {
    lessons: "Lessons",
    more: "More lessons",
    predict: "Predict",
    reveal: "Show me",
    hide: "Hide",
    back: "Back to the board",
    unknown: (id: string) => `There is no lesson called “${id}”.`,
  },
  zh: {
    lessons: "课程",
    more: "其他课程",
    predict: "先猜一猜",
    reveal: "揭晓",
    hide: "收起",
    back: "回到棋盘",
    unknown: (id) => `没有名为“${id}”的课程。`,
  },
});
