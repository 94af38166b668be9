import { table } from "../../i18n/table";

export const secrecyWords = table({
  en: {
    secret: "This board is a challenge, and a search would give its answer away.",
    showSearch: "Show the search anyway",
    noExport:
      "This board is a challenge, and this file would give its answer away. Press Solve first to export it.",
  },
  zh: {
    secret: "这是一道挑战题，搜索会泄露答案。",
    showSearch: "仍要查看搜索",
    noExport: "这个棋盘是一道挑战题，这个文件会泄露答案。请先按“求解”，再导出。",
  },
});
