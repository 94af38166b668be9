import { table } from "../../i18n/table";

export const headingWords = table({
  en: {
    chess: "Each piece moves as in chess, to an empty square.",
    blocks: {
      step: "A block slides one square at a time.",
      rook: "A block slides any distance in a straight line.",
      glide: "A block slides any distance, round corners too.",
      king: "A block moves as a king does.",
      knight: "A block jumps as a knight does.",
      bishop: "A block slides as a bishop does.",
      queen: "A block slides as a queen does.",
    },
    flag: "Get it to the flag.",
    costs: "A move costs the number of the square where it ends, or 1.",
    dots: "A move costs from 1, on plain ground, to 9, on the largest dots.",
    star: "Only the starred one has a goal.",
    open: "Squares marked ? may hold anything.",
  },
  zh: {
    chess: "棋子按国际象棋的走法，走到空格。",
    blocks: {
      step: "滑块每次滑动一格。",
      rook: "滑块每次沿直线滑动任意距离。",
      glide: "滑块每次滑动任意距离，可以拐弯。",
      king: "滑块按国王的走法移动。",
      knight: "滑块按骑士的走法跳动。",
      bishop: "滑块按象的走法滑动。",
      queen: "滑块按皇后的走法滑动。",
    },
    flag: "把它送到旗子处。",
    costs: "每步的代价是落点上的数字，没有数字则为 1。",
    dots: "每步的代价从 1（平地）到 9（点最大处）。",
    star: "只需把带星的那个送到位。",
    open: "标 ? 的格子不作要求。",
  },
});
