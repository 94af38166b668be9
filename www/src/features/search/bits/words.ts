import { table } from "../../../i18n/table";

export const bitsWords = table({
  en: { mask: "mask", goal: "goal", before: "before", blank: "blank", bit: (bit: number) => `bit ${bit}` },
  zh: { mask: "掩码", goal: "目标", before: "走前", blank: "空格", bit: (bit) => `第 ${bit} 位` },
});
