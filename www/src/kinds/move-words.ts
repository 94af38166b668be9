import { inCost, table } from "../i18n/table";

/** What a screen reader is told of the moves that can be made. */
export const moveWords = table({
  en: {
    movable: "can move",
    held: "picked up",
    target: "can be moved to",
    closeUp: "Close-up",
    change: { closer: "closer", level: "level", further: "further", lost: "a dead end" },
  },
  zh: {
    movable: "可以移动",
    held: "已拿起",
    target: "可以走到这里",
    closeUp: "局部放大",
    change: { closer: "更近", level: "不变", further: "更远", lost: "死路" },
  },
});

export const moveWordsOn = inCost(moveWords, {
  en: { change: { closer: "on a cheapest route", level: "dearer", further: "dearer", lost: "a dead end" } },
  zh: { change: { closer: "在最省的路线上", level: "更费", further: "更费", lost: "死路" } },
});
