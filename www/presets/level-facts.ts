// The Sokoban levels and the mazes of dots. tests/unit/level-claims.test.ts checks what their cards say.

import type { Facts } from "./facts";

export const LEVEL_FACTS = {
  "first-push": {
    family: "sokoban",
    difficulty: "easy",
    length: 3,
    rules: {
      en: "Walk into the box to push it. A box can never be pulled back.",
      zh: "朝箱子走就能推动它。箱子只能推，不能拉。",
    },
  },
  "round-the-corner": {
    family: "sokoban",
    difficulty: "easy",
    length: 6,
    rules: {
      en: "To make a box turn, walk round to another side of it.",
      zh: "想让箱子拐弯，就绕到它的另一边去推。",
    },
  },
  "side-by-side": {
    family: "sokoban",
    difficulty: "easy",
    length: 16,
    rules: {
      en: "You can't push two boxes at once, so part them first.",
      zh: "两个箱子一起是推不动的，先把它们分开。",
    },
  },
  "broom-cupboard": {
    family: "sokoban",
    difficulty: "easy",
    length: 16,
    rules: {
      en: "Two boxes, and only 11 cells of floor to work in.",
      zh: "两个箱子，能周转的地面只有 11 格。",
    },
  },
  "next-door": {
    family: "sokoban",
    difficulty: "easy",
    length: 20,
    rules: {
      en: "The box is right beside its target, and has to be pushed away from it.",
      zh: "箱子就在目标点旁边，却非得先推远不可。",
    },
  },
  "long-way-home": {
    family: "sokoban",
    difficulty: "easy",
    length: 21,
    rules: {
      en: "There is only one box, and it must be pushed in all four directions.",
      zh: "只有一个箱子，却要朝四个方向都推一遍。",
    },
  },
  "six-ways-to-start": {
    family: "sokoban",
    difficulty: "easy",
    length: 29,
    rules: {
      en: "Six pushes can come first, and four of them lose the level.",
      zh: "第一推有六种推法，其中四种一推就输。",
    },
  },
  "passing-through": {
    family: "sokoban",
    difficulty: "medium",
    length: 25,
    rules: {
      en: "A box has to stand on the middle target, and then leave it again.",
      zh: "得有箱子先推上中间的目标点，再从那里推走。",
    },
  },
  "not-so-fast": {
    family: "sokoban",
    difficulty: "medium",
    length: 31,
    rules: {
      en: "One box is on a target already. It can't stay there.",
      zh: "有个箱子已经在目标点上了，可它不能留在那里。",
    },
  },
  "back-room": {
    family: "sokoban",
    difficulty: "medium",
    length: 37,
    rules: {
      en: "The way to the far target leads over the near one.",
      zh: "要去远处的目标点，得先经过近处的那个。",
    },
  },
  "there-and-back": {
    family: "sokoban",
    difficulty: "medium",
    length: 42,
    rules: {
      en: "A box must reach the upper target, and then be pushed off it.",
      zh: "得有箱子先到上面的目标点，再被推开。",
    },
  },
  "false-start": {
    family: "sokoban",
    difficulty: "medium",
    length: 45,
    rules: {
      en: "Your first push puts a box on a target. It is too soon.",
      zh: "第一推就把箱子推上了目标点，可惜还不是时候。",
    },
  },
  "three-abreast": {
    family: "sokoban",
    difficulty: "medium",
    length: 52,
    rules: {
      en: "Three boxes stand in a row, and the middle one must give up its target.",
      zh: "三个箱子排成一排，中间那个必须让出目标点。",
    },
  },
  staircase: {
    family: "sokoban",
    difficulty: "medium",
    length: 53,
    rules: {
      en: "Three pushes can come first, and only one of them can lead to a win.",
      zh: "第一推有三种推法，只有一种还能赢。",
    },
  },
  "boxed-in": {
    family: "sokoban",
    difficulty: "medium",
    length: 54,
    rules: {
      en: "You begin with just one push to make. After that, the choices are yours.",
      zh: "开局只有一种推法，往后就看你的了。",
    },
  },
  "upstairs-downstairs": {
    family: "sokoban",
    difficulty: "medium",
    length: 55,
    rules: {
      en: "The lowest target is the handiest, but a box must be pushed off it again.",
      zh: "最下面的目标点最顺手，可推上去的箱子还得再推走。",
    },
  },
  "twos-a-crowd": {
    family: "sokoban",
    difficulty: "medium",
    length: 59,
    rules: {
      en: "There are only two boxes, but you can't win by always pushing towards a target.",
      zh: "只有两个箱子，可一味朝目标点推是赢不了的。",
    },
  },
  chimney: {
    family: "sokoban",
    difficulty: "hard",
    length: 65,
    rules: {
      en: "One target is at the top of a narrow shaft. Make room to push from below.",
      zh: "有个目标点在窄道的顶端。腾出地方，才能从下往上推。",
    },
  },
  "between-the-pillars": {
    family: "sokoban",
    difficulty: "hard",
    length: 74,
    rules: {
      en: "Two pillars stand in the way, and two of the three first pushes lose.",
      zh: "两根柱子挡着路，第一推的三种推法里有两种会输。",
    },
  },
  "top-shelf": {
    family: "sokoban",
    difficulty: "hard",
    length: 75,
    rules: {
      en: "Two targets share one narrow shelf. The way to the far one leads over its neighbour.",
      zh: "两个目标点挤在一层窄架上，去里面那个要经过外面那个。",
    },
  },
  "two-doors": {
    family: "sokoban",
    difficulty: "hard",
    length: 85,
    rules: {
      en: "The only doors between the rooms are targets, and boxes must be pushed off both.",
      zh: "两间屋子之间仅有的两扇门都是目标点，两处都得有箱子推上去再推走。",
    },
  },
  "lumber-room": {
    family: "sokoban",
    difficulty: "hard",
    length: 89,
    rules: {
      en: "Three boxes share 21 cells, and you will push in all four directions.",
      zh: "三个箱子挤在 21 格里，四个方向都得推。",
    },
  },
  cellar: {
    family: "sokoban",
    difficulty: "hard",
    length: 102,
    rules: {
      en: "Two targets lie at the bottom of the cellar, one behind the other.",
      zh: "两个目标点藏在地窖深处，一个在前，一个在后。",
    },
  },
  "full-house": {
    family: "sokoban",
    difficulty: "hard",
    length: 113,
    rules: {
      en: "Four boxes fill a room of 20 cells, and only one first push can lead to a win.",
      zh: "四个箱子塞在 20 格里，第一推只有一种推法还能赢。",
    },
  },
  stocktaking: {
    family: "sokoban",
    difficulty: "hard",
    length: 140,
    rules: {
      en: "The longest of these levels. Even the box that starts on a target has to move.",
      zh: "这些关卡里最长的一关。连一开始就在目标点上的箱子也得挪。",
    },
  },
  "round-the-hedge": {
    family: "dots",
    difficulty: "easy",
    length: 8,
    rules: {
      en: "Visit all three dots. One way round is shorter than the other.",
      zh: "走过全部三颗豆子。两个方向，有一个更近。",
    },
  },
  "nearest-dot": {
    family: "dots",
    difficulty: "easy",
    length: 12,
    rules: {
      en: "Always going to the nearest dot takes 15 steps. You can do better.",
      zh: "每次都去最近的豆子要走 15 步。你可以走得更少。",
    },
  },
  breadcrumbs: {
    family: "dots",
    difficulty: "easy",
    length: 25,
    rules: {
      en: "There are 24 dots, and the best walk has just one step that eats nothing.",
      zh: "一共 24 颗豆子，最好的走法只有一步吃不到豆子。",
    },
  },
  "four-corners": {
    family: "dots",
    difficulty: "medium",
    length: 36,
    rules: {
      en: "There is a dot in each corner. In which order will you visit them?",
      zh: "每个角落各有一颗豆子。你打算按什么顺序去？",
    },
  },
  "clean-sweep": {
    family: "dots",
    difficulty: "medium",
    length: 26,
    rules: {
      en: "There is a dot on every cell but yours, and no walk can eat one at every step.",
      zh: "除了脚下，每一格都有豆子，可怎么走也做不到步步都吃到。",
    },
  },
  "blind-alleys": {
    family: "dots",
    difficulty: "medium",
    length: 40,
    rules: {
      en: "Every dot ends a blind alley. Choose well the one that you won't walk back from.",
      zh: "每颗豆子都在死胡同的尽头。最后一条不用往回走，要挑好。",
    },
  },
  orchard: {
    family: "dots",
    difficulty: "hard",
    length: 57,
    rules: {
      en: "Eleven dots are scattered wide. In Search, see how much work the spanning tree saves A*.",
      zh: "十一颗豆子散在各处。在“搜索”里看看生成树替 A* 省了多少功夫。",
    },
  },
} satisfies Record<string, Facts>;
