import { plural, table } from "../../i18n/table";

export const levelDrawWords = table({
  en: {
    box: "Box",
    target: "Target",
    dot: "Dot",
    player: "Player",
    hints: {
      sokoban: "Drag to draw. The player and the boxes can be dragged too.",
      dots: "Drag to draw. The player can be dragged too.",
    },
    unequal: (boxes: number, targets: number) =>
      `${boxes} ${boxes === 1 ? "box" : "boxes"} and ${plural(targets, "target")}. Each box needs a target.`,
    fill: "A dot on every free cell",
  },
  zh: {
    box: "箱子",
    target: "目标点",
    dot: "豆子",
    player: "玩家",
    hints: { sokoban: "拖动即可绘制。玩家和箱子也可以拖动。", dots: "拖动即可绘制。玩家也可以拖动。" },
    unequal: (boxes, targets) => `${boxes} 个箱子，${targets} 个目标点。每个箱子都要有一个目标点。`,
    fill: "每个空格放一颗豆子",
  },
});
