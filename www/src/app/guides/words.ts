import { table } from "../../i18n/table";

export const guideWords = table({
  en: {
    guides: "Guides",
    unknown: (id: string) => `There is no guide called “${id}”.`,
  },
  zh: {
    guides: "使用指南",
    unknown: (id) => `没有名为“${id}”的指南。`,
  },
});
