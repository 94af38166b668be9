import { number, plural, table } from "../../../i18n/table";
import type { TraceField } from "./answers/states";

/** What the teacher's screens and the student's both say. */
export const assignmentWords = table({
  en: {
    untitled: "Assignment",
    student: { name: "Name", id: "Student ID" },
    question: (count: number) => `Question ${count}`,
    marks: (count: number) => plural(count, "mark"),
    marksOf: (earned: number, all: number) => `${number(earned)} of ${plural(all, "mark")}`,
    writeHeuristic: "Write a heuristic",
    heuristicPrompt: {
      admissible:
        "Write a function h that estimates the distance to the goal. It must be admissible: never above the true distance.",
      consistent:
        "Write a function h that estimates the distance to the goal. It must be consistent: 0 at the goal, and lowered by no move by more than that move costs.",
    },
    everyState: "It is checked on every state.",
    tiers: "The fewer states A* expands with it, the more marks it earns:",
    tier: (nodes: number, marks: number) => `${plural(marks, "mark")} for at most ${number(nodes)}`,
    halfMarks: "Any other solution earns half the marks.",
    stopsAt: (steps: number) =>
      `Stop when the search ends, or after ${plural(steps, "step")}. If it reaches the goal, give its path.`,
    listOrder: "List the states in the order that the search takes them.",
    frontierRule: "Write the frontier as it is after each step, with its next node first.",
    lastFrontier: "When the goal is taken, write the nodes that are still waiting.",
    panHint: "Scroll the picture sideways to see all of it.",
    auditPrompt: {
      grid: "Is h admissible? Is it consistent?",
      graph: "Is h admissible? Is it consistent? Where it is not, give a counterexample.",
    },
    rules: "Rules",
    fields: { g: "g", h: "h", bound: "Bound", frontier: "Frontier" } satisfies Record<TraceField, string>,
    step: (count: number) => `Step ${count}`,
    order: "Order",
    path: "Path",
    moves: "Moves",
    noSolution: "There is no solution",
    claims: { admissible: "Admissible?", consistent: "Consistent?" },
    yes: "Yes",
    no: "No",
    unreadable: {
      damaged: "This assignment is damaged or cut off. Ask for the whole link, or for its file.",
      later: "This assignment was made by a later release of Fewest. Open it in that release.",
    },
  },
  zh: {
    untitled: "作业",
    student: { name: "姓名", id: "学号" },
    question: (count) => `第 ${count} 题`,
    marks: (count) => `${number(count)} 分`,
    marksOf: (earned, all) => `${number(earned)} 分，满分 ${number(all)}`,
    writeHeuristic: "编写启发函数",
    heuristicPrompt: {
      admissible: "写一个函数 h，估计到目标的距离。它必须是可采纳的：从不超过真实距离。",
      consistent:
        "写一个函数 h，估计到目标的距离。它必须是一致的：在目标处为 0，且任何一步使它减少的量都不超过这一步的代价。",
    },
    everyState: "每一个状态都会检查。",
    tiers: "A* 用它扩展的状态越少，得分越高：",
    tier: (nodes, marks) => `不超过 ${number(nodes)} 个得 ${number(marks)} 分`,
    halfMarks: "其他能到达目标的解得一半分。",
    stopsAt: (steps) => `做到搜索结束，或做满 ${number(steps)} 步为止。如果到达目标，写出它找到的路径。`,
    listOrder: "按搜索取出的顺序列出各个状态。",
    frontierRule: "边界写每一步做完之后的，下一个要取出的节点写在最前面。",
    lastFrontier: "取出目标的那一步，写出仍在等待的节点。",
    panHint: "左右滑动可以看到整张图。",
    auditPrompt: { grid: "h 是否可采纳？是否一致？", graph: "h 是否可采纳？是否一致？若不是，请给出反例。" },
    rules: "规则",
    fields: { g: "g", h: "h", bound: "上限", frontier: "边界" },
    step: (count) => `第 ${count} 步`,
    order: "顺序",
    path: "路径",
    moves: "走法",
    noSolution: "此题无解",
    claims: { admissible: "可采纳吗？", consistent: "一致吗？" },
    yes: "是",
    no: "否",
    unreadable: {
      damaged: "这份作业已损坏或不完整。请重新索取完整的链接或文件。",
      later: "这份作业由更新版本的 Fewest 生成，请用那个版本打开。",
    },
  },
});
