// The presets whose pieces are single cells.

import type { Facts } from "./facts";

export const PIECE_FACTS = {
  "passing-bay": {
    family: "toys",
    difficulty: "easy",
    length: 10,
    rules: {
      en: "The duck and the bear step along one lane, and must get past each other.",
      zh: "小鸭和小熊在同一条窄道上一格一格地走，得想办法错身而过。",
    },
  },
  "moving-toys": {
    family: "toys",
    difficulty: "easy",
    length: 4,
    rules: {
      en: "Step toys up, down, left or right until they make a checkerboard.",
      zh: "上下左右移动玩具，把它们摆成棋盘格图案。",
    },
  },
  "greedy-no-ties": {
    family: "toys",
    difficulty: "easy",
    length: 4,
    rules: {
      en: "Step two toys to two homes; either toy may take either home.",
      zh: "把两个玩具一格一格送回家，谁去哪个家都行。",
    },
  },
  "greedy-trap": {
    family: "toys",
    difficulty: "medium",
    length: 6,
    rules: {
      en: "Step three toys home, and beware of always taking the nearest place.",
      zh: "把三个玩具一格一格送回家，总挑最近的位置可能会吃亏。",
    },
  },
  "toy-maze": {
    family: "toys",
    difficulty: "hard",
    length: 32,
    rules: {
      en: "Each toy steps through the maze to the opposite corner.",
      zh: "每个玩具都要一格一格穿过迷宫，走到对角。",
    },
  },
  "five-move-eight": {
    family: "tiles",
    difficulty: "easy",
    length: 5,
    rules: {
      en: "Slide tiles into the gap until 1 to 8 run round the edge.",
      zh: "把滑块推入空格，让 1 到 8 沿边排成一圈。",
    },
  },
  "two-by-three": {
    family: "tiles",
    difficulty: "medium",
    length: 14,
    riddle: true,
    rules: {
      en: "Slide five tiles into order, with little room to turn.",
      zh: "在狭小的棋盘上，把五个滑块推回顺序。",
    },
  },
  "one-swap": {
    family: "tiles",
    difficulty: "medium",
    length: null,
    riddle: true,
    rules: {
      en: "Slide the tiles so that 4 and 5 change places and the rest end where they began.",
      zh: "推动滑块，让 4 和 5 互换，其余回到原位。",
    },
  },
  "ring-of-tiles": {
    family: "tiles",
    difficulty: "medium",
    length: null,
    riddle: true,
    rules: {
      en: "Slide tiles round the wall until the top row reads 2, 3, 1.",
      zh: "绕着墙推动滑块，让第一行变成 2、3、1。",
    },
  },
  "counting-the-blank": {
    family: "tiles",
    difficulty: "hard",
    length: 24,
    rules: {
      en: "Slide 1 to 8 into a ring. An estimate that counts the gap is too high near the goal: check it in Search.",
      zh: "把 1 到 8 推成一圈。把空格也算上的估价在目标附近偏高，可以在“搜索”中检验。",
    },
  },
  "aima-eight": {
    family: "tiles",
    difficulty: "hard",
    length: 26,
    rules: {
      en: "Slide the tiles into order with the gap first, as in Russell and Norvig's textbook.",
      zh: "把滑块推回顺序，空格排在最前；这是 Russell 与 Norvig 教材中的例题。",
    },
  },
  "hardest-eight": {
    family: "tiles",
    difficulty: "hard",
    length: 31,
    rules: {
      en: "Slide the tiles into order from as far away as they can be.",
      zh: "从离目标最远的局面出发，把滑块推回顺序。",
    },
  },
  "fifteen-spiral": {
    family: "tiles",
    difficulty: "hard",
    length: 37,
    rules: {
      en: "Slide fifteen tiles out of their spiral and into rows.",
      zh: "把排成螺旋的十五个滑块推回逐行的顺序。",
    },
  },
  "loyd-fifteen": {
    family: "tiles",
    difficulty: "hard",
    length: null,
    riddle: true,
    rules: {
      en: "Slide the tiles until 14 and 15 are back in order; Sam Loyd offered $1,000 for it.",
      zh: "推动滑块，让 14 和 15 回到顺序；山姆·劳埃德曾为此悬赏一千美元。",
    },
  },
  "knight-spirit": {
    family: "knights",
    difficulty: "medium",
    length: 7,
    rules: {
      en: "Jump knights into the one empty square until the colours are parted.",
      zh: "让骑士跳入唯一的空格，直到黑白各归其位。",
    },
  },
  guarini: {
    family: "knights",
    difficulty: "medium",
    length: 16,
    rules: {
      en: "Two black and two white knights jump to change sides: a puzzle from 1512.",
      zh: "两黑两白四个骑士走“日”字互换位置，这是 1512 年的古题。",
    },
  },
  "guarini-crossed": {
    family: "knights",
    difficulty: "medium",
    length: null,
    riddle: true,
    rules: {
      en: "Jump the four knights until each colour holds a diagonal.",
      zh: "跳动四个骑士，让同色的骑士位于对角。",
    },
  },
  "six-knights": {
    family: "knights",
    difficulty: "medium",
    length: 16,
    rules: {
      en: "Three black and three white knights jump to change sides.",
      zh: "三黑三白六个骑士走“日”字互换位置。",
    },
  },
  "ten-squares": {
    family: "knights",
    difficulty: "hard",
    length: 40,
    riddle: true,
    rules: {
      en: "Black and white knights jump to change places on a scrap of board.",
      zh: "在只有十格的残缺棋盘上，让黑白骑士互换位置。",
    },
  },
  "twenty-four-knights": {
    family: "knights",
    difficulty: "hard",
    length: 36,
    rules: {
      en: "Two armies of knights change sides by jumping into one empty square.",
      zh: "两队骑士借助唯一的空格互换阵地。",
    },
  },
  "hardest-knights": {
    family: "knights",
    difficulty: "hard",
    length: 39,
    rules: {
      en: "Jump knights into the empty square; no board is further from this goal.",
      zh: "让骑士跳入空格；没有哪个局面比它离目标更远。",
    },
  },
  "five-queens": {
    family: "chess",
    difficulty: "easy",
    length: 4,
    rules: {
      en: "Slide the queens, straight or diagonally, to where none attacks another.",
      zh: "让皇后沿直线或斜线滑到互不攻击的位置。",
    },
  },
  "make-way": {
    family: "chess",
    difficulty: "easy",
    length: 7,
    riddle: true,
    rules: {
      en: "Every piece moves as in chess; bring the king to the far corner and put the rest back.",
      zh: "棋子按国际象棋的走法移动：把国王送到对角，其余各回原位。",
    },
  },
  "rook-sidings": {
    family: "chess",
    difficulty: "medium",
    length: 10,
    rules: {
      en: "Rooks slide like wagons, and use two sidings to change ends.",
      zh: "车像车厢一样直线滑行，借助两条岔道互换两端。",
    },
  },
  bishops: {
    family: "chess",
    difficulty: "medium",
    length: 16,
    rules: { en: "Eight bishops slide along diagonals to change sides.", zh: "八个象沿斜线滑行，互换阵地。" },
  },
  "kings-at-the-gate": {
    family: "chess",
    difficulty: "hard",
    length: 26,
    rules: {
      en: "Eight kings step in any direction, and change courts through one gate.",
      zh: "八个国王每次向任意方向走一格，穿过唯一的关口互换庭院。",
    },
  },
} satisfies Record<string, Facts>;
