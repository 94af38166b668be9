import { table } from "./table";

export const appWords = table({
  en: {
    tagline: "the shortest solution, proved",
    puzzles: "Puzzles",
    otherLanguage: "中文",
    theme: "Switch between light and dark",
    replaced: "The board was replaced.",
    drop: "Drop the file to open it",
  },
  zh: {
    tagline: "可以证明的最短解",
    puzzles: "谜题",
    otherLanguage: "English",
    theme: "切换浅色与深色",
    replaced: "棋盘已替换。",
    drop: "松开即可打开文件",
  },
});
