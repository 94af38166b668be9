import { table } from "../../../i18n/table";
import type { AskedSearch } from "./ask";

/**
 * The rules of each search, told so fully that a student who follows them gets the key's order. tests/unit/worksheet-
 * keys.test.ts checks each printed key against a plain search that follows these sentences.
 */
export const conventionWords = table({
  en: {
    takes: {
      bfs: "It takes the state that entered the frontier first.",
      dfs: "It takes the first state of the frontier, and puts that state's successors at the front, in their order.",
      iddfs:
        "It searches depth first, to the depth limits 0, 1, 2 and so on. A state at the limit is taken and tested, and then cut off. List the states of every pass.",
      ucs: "It takes the state with the lowest g.",
      "best-first": "It takes the state with the lowest h.",
      astar: "It takes the state with the lowest g + h.",
      idastar:
        "It searches depth first. A state whose g + h is over the bound is taken, and then cut off untested. The first bound is h at the start, and each next one is the least g + h that was cut off. List the states of every pass.",
    } satisfies Record<AskedSearch, string>,
    g: { cost: "A state's g is the cost of the path to it.", depth: "A state's g is its depth." },
    ties: {
      alphabetical: "Ties go to the first name in the alphabet, and then to the oldest entry.",
      oldest: "Ties go to the oldest entry.",
      lowestH: "Ties go to the lowest h, and then to the oldest entry.",
    },
    visited: {
      generated: "A state enters the frontier only once.",
      taken:
        "A successor that has been taken is dropped, and one that is already waiting moves to the front.",
      cheaper:
        "A waiting state is replaced by a new entry if a cheaper path to it is found. A state that has been taken never enters again.",
      reopens:
        "A state enters the frontier again only by a cheaper path, even after it has been taken. The new entry replaces any old one.",
      none: "There is no visited set: every successor enters the frontier.",
      parent: "There is no visited set, but a state's parent is not among its successors.",
    },
    successors: {
      alphabetical: "Successors come in alphabetical order.",
      written: "Successors come in the order of their edges.",
      directions: "Successors come in the order up, left, right, down.",
      cells:
        "Successors come in the order of the square that is moved from, and then of the square that is moved to. Squares go row by row, from the top left.",
    },
    names: (names: string) => `That order is ${names}.`,
    edges: (edges: string) => `That order is ${edges}.`,
    blocks: "A block's square is its first in that order. Two states that look the same are one state.",
    goal: {
      late: "The goal test is made when a state is taken, so the goal is listed last.",
      early:
        "The goal test is made when a state is generated. The search then stops at once, so the goal is never taken.",
    },
  },
  zh: {
    takes: {
      bfs: "取出最早进入边界的状态。",
      dfs: "取出边界最前面的状态，再把它的后继按顺序放到最前面。",
      iddfs:
        "做深度优先搜索，深度上限依次为 0、1、2……处于上限的状态照样取出并检验，然后剪枝。每一轮的状态都要列出。",
      ucs: "取出 g 最小的状态。",
      "best-first": "取出 h 最小的状态。",
      astar: "取出 g + h 最小的状态。",
      idastar:
        "做深度优先搜索。g + h 超过上限的状态照样取出，但不检验就剪枝。第一个上限是起点的 h，此后每轮取上一轮被剪掉的最小 g + h。每一轮的状态都要列出。",
    },
    g: { cost: "状态的 g 是到达它的路径代价。", depth: "状态的 g 是它的深度。" },
    ties: {
      alphabetical: "并列时取名字按字母顺序在前者，再并列则取最早进入者。",
      oldest: "并列时取最早进入者。",
      lowestH: "并列时取 h 最小者，再并列则取最早进入者。",
    },
    visited: {
      generated: "每个状态只进入边界一次。",
      taken: "已经取出过的后继丢弃；已在边界中的后继移到最前面。",
      cheaper: "找到更省的路径时，等待中的状态由新的一项取代。取出过的状态不再进入边界。",
      reopens: "只有找到更省的路径时，状态才再次进入边界，即使它已被取出过。新的一项取代旧的。",
      none: "不记录已访问的状态：每个后继都进入边界。",
      parent: "不记录已访问的状态，但一个状态的父状态不算它的后继。",
    },
    successors: {
      alphabetical: "后继按字母顺序排列。",
      written: "后继按边的顺序排列。",
      directions: "后继的顺序是上、左、右、下。",
      cells: "后继先按起点格排序，再按终点格排序。格子从左上角起逐行排列。",
    },
    names: (names) => `这个顺序是 ${names}。`,
    edges: (edges) => `边的顺序是 ${edges}。`,
    blocks: "滑块以其中最靠前的一格为准。看起来相同的两个状态算同一个状态。",
    goal: {
      late: "取出状态时才检验目标，所以目标列在最后。",
      early: "生成状态时就检验目标，一生成目标就立即停止，所以目标不会被取出。",
    },
  },
});
