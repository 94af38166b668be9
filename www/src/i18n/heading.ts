import { table } from "./table";

export const headingWords = table({
  en: { chess: "Each piece moves as in chess, to an empty square." },
  zh: { chess: "棋子按国际象棋的走法，走到空格。" },
});
