import { table } from "../../i18n/table";

export const lessonWords = table({
  en: {
    lessons: "Lessons",
    place: (number: number, count: number) => `Lesson ${number} of ${count}`,
    next: "Next lesson",
    earlier: "Earlier lessons",
    finished: "That is the end of the course.",
    predict: "Predict",
    reveal: "Show me",
    hide: "Hide",
    back: "Back to the board",
    unknown: (id: string) => `There is no lesson called “${id}”.`,
  },
  zh: {
    lessons: "课程",
    place: (number, count) => `第 ${number} 课，共 ${count} 课`,
    next: "下一课",
    earlier: "前面的课程",
    finished: "全部课程到此结束。",
    predict: "先猜一猜",
    reveal: "揭晓",
    hide: "收起",
    back: "回到棋盘",
    unknown: (id) => `没有名为“${id}”的课程。`,
  },
});
