import { number, table } from "../../i18n/table";

export const ownWords = table({
  en: {
    write: "Write your own",
    editor: (language: string) => `Your function, in ${language}`,
    start: "Start from",
    choose: "an example…",
    earlier: (order: number, line: string) => `Your earlier code ${order}: ${line}`,
    language: "Language",
    /** The sentences of the editor's note. Code stands between backticks, and `of` is what stands before a name. */
    expects: { python: "Write `def h(state):` in Python.", javascript: "Write `function h` in JavaScript." },
    help: (of: string) =>
      `\`${of}cells\` and \`${of}goal\` are rows of labels: \`.\` is empty, \`#\` a wall, \`?\` anything.`,
    levelHelp: (of: string, cell: string) =>
      `\`${of}player\` is a \`${cell}\`. \`${of}boxes\`, \`${of}targets\` and \`${of}dots\` are lists of those, and \`${of}distance(a, b)\` is the steps between two.`,
    estimates: (of: string, names: string) => `\`${of}estimate(name)\` gives a built-in: \`${names}\`.`,
    noEstimate: "`estimate` is off.",
    tools: {
      python:
        "Modules: `math, heapq, collections, itertools, functools`. `print` works. Esc, then Tab, leaves.",
      javascript: "`console.log` works.",
    },
    space: " ",
    starter: "Estimate the cost from this state to the goal.",
    printed: "What the code printed",
    printedFirst: "What the code printed first. The rest is left out.",
    examples: {
      misplaced: ["Misplaced pieces", "Each piece that is not home needs at least one move."],
      manhattan: ["Manhattan distance", "A step brings one piece at most one row or one column nearer."],
      straight: ["Straight line", "No way to the goal is shorter than a straight line."],
      differences: ["Differences − 1", "A move mends at most one cell, but the last mends two."],
      blocking: ["Cars in the way", "The red car must move, and so must each car in front of it."],
      nearestTargets: ["Nearest targets", "A push brings one box at most one cell nearer to a target."],
      walkToBox: [
        "Pushes, and the walk to a box",
        "Before the first push, the player must come to stand beside a box.",
      ],
      nearestDot: [
        "Nearest dot, and the rest",
        "The player must reach some dot, and each other dot takes a step more.",
      ],
      sumOfDots: ["Sum of the distances to all dots", "This looks plausible. Is it admissible?"],
      best: ["The better of two", "The greater of two lower bounds is a lower bound too."],
    },
    effort: "States that A* expands on this board",
    expands: (count: number) =>
      `A* expands ${number(count)} ${count === 1 ? "state" : "states"} with this function.`,
    found: (amount: string) => `finds ${amount}`,
    atLeast: (count: number) => `over ${number(count)}`,
    consent: (language: string) =>
      `This link carries a function, written in ${language} by whoever made the link. It has not been run.`,
    safety:
      "If you run it, it runs apart from this page, with no network and no access to your saved puzzles.",
    kept: "Your own function is kept, under “Start from”.",
    code: "The link’s code",
    run: "Run this code",
    decline: "Don’t run it",
  },
  zh: {
    write: "自己写一个",
    editor: (language) => `你的函数（${language}）`,
    start: "载入代码",
    choose: "选一个示例…",
    earlier: (order, line) => `之前的代码 ${order}：${line}`,
    language: "编程语言",
    expects: { python: "用 Python 写 `def h(state):`。", javascript: "用 JavaScript 写 `function h`。" },
    help: (of) =>
      `\`${of}cells\` 和 \`${of}goal\` 是按行排列的标签：\`.\` 为空格，\`#\` 为墙，\`?\` 为任意。`,
    levelHelp: (of, cell) =>
      `\`${of}player\` 是 \`${cell}\`（行、列）。\`${of}boxes\`、\`${of}targets\` 和 \`${of}dots\` 是这样的列表，\`${of}distance(a, b)\` 是两格之间的步数。`,
    estimates: (of, names) => `\`${of}estimate(name)\` 给出内置估价：\`${names}\`。`,
    noEstimate: "不能使用 `estimate`。",
    tools: {
      python:
        "可用模块：`math, heapq, collections, itertools, functools`。可以用 `print`。按 Esc 再按 Tab 可离开。",
      javascript: "可以用 `console.log`。",
    },
    space: "",
    starter: "估计从这个状态到目标的代价。",
    printed: "代码的输出",
    printedFirst: "代码最先输出的内容，其余已省略。",
    examples: {
      misplaced: ["错位棋子数", "每枚没有到位的棋子至少还要走一步。"],
      manhattan: ["曼哈顿距离", "每走一步，至多让一枚棋子靠近一行或一列。"],
      straight: ["直线距离", "到目标的任何路线都不会比直线更短。"],
      differences: ["不同格数 − 1", "每步至多修正一格，只有最后一步能修正两格。"],
      blocking: ["挡路车辆", "红车必须移动，挡在它前面的每辆车也必须移动。"],
      nearestTargets: ["最近的目标点", "每推一次，至多让一个箱子离目标点近一格。"],
      walkToBox: ["推动次数加走到箱子旁", "第一次推动之前，玩家必须先走到某个箱子旁边。"],
      nearestDot: ["最近的豆子加其余", "玩家必须先走到某颗豆子，其余每颗至少再走一步。"],
      sumOfDots: ["到所有豆子的距离之和", "看起来很合理。它可采纳吗？"],
      best: ["两者取大", "两个下界中较大的那个仍然是下界。"],
    },
    effort: "A* 在此棋盘上扩展的状态数",
    expands: (count) => `使用这个函数，A* 扩展 ${number(count)} 个状态。`,
    found: (amount) => `得到 ${amount}`,
    atLeast: (count) => `多于 ${number(count)}`,
    consent: (language) => `这个链接带有一个函数，由制作链接的人用 ${language} 编写。它还没有运行。`,
    safety: "运行时它与本页隔离，不能联网，也接触不到你保存的谜题。",
    kept: "你自己的函数会保留在“载入代码”菜单里。",
    code: "链接中的代码",
    run: "运行这段代码",
    decline: "不运行",
  },
});
