import { table } from "../i18n/table";

export const gateWords = table({
  en: {
    unread: "This text is not a puzzle yet, so there is nothing to solve or play.",
    mend: "Mend the text",
    discard: "Discard the text",
    secret: "This board is a challenge, and a search would give its answer away.",
    showSearch: "Show the search anyway",
  },
  zh: {
    unread: "这段文本还不是谜题，因此无法求解或试玩。",
    mend: "修改文本",
    discard: "放弃这段文本",
    secret: "这是一道挑战题，搜索会泄露答案。",
    showSearch: "仍要查看搜索",
  },
});
