import { table } from "../../i18n/table";

export const mistakeWords = table({
  en: {
    unread: "This text is not a puzzle yet, so there is nothing to solve or play.",
    mend: "Mend the text",
    discard: "Discard the text",
  },
  zh: {
    unread: "这段文本还不是谜题，因此无法求解或试玩。",
    mend: "修改文本",
    discard: "放弃这段文本",
  },
});
