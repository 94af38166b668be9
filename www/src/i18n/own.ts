import { number, table } from "./table";

export const ownWords = table({
  en: {
    write: "Write your own",
    editor: "Your function, in JavaScript",
    start: "Start from",
    choose: "an example…",
    earlier: (order: number, line: string) => `Your earlier code ${order}: ${line}`,
    /** Code stands between backticks. */
    help: "`cells` and `goal` are rows of labels: `.` is empty, `#` a wall, `?` anything. `estimate(name)` gives a built-in: ",
    examples: {
      misplaced: ["Misplaced pieces", "Each piece that is not home needs at least one move."],
      manhattan: ["Manhattan distance", "A step brings one piece at most one row or one column nearer."],
      straight: ["Straight line", "No way to the goal is shorter than a straight line."],
      differences: ["Differences − 1", "A move mends at most one cell, but the last mends two."],
      blocking: ["Cars in the way", "The red car must move, and so must each car in front of it."],
      best: ["The better of two", "The greater of two lower bounds is a lower bound too."],
    },
    effort: "Positions that A* expands on this board",
    found: (amount: string) => `finds ${amount}`,
    atLeast: (count: number) => `over ${number(count)}`,
    consent: "This link carries a function, written by whoever made the link. It has not been run.",
    safety:
      "If you run it, it runs apart from this page, with no network and no access to your saved puzzles.",
    kept: "Your own function is kept, under “Start from”.",
    code: "The link’s code",
    run: "Run this code",
    decline: "Don’t run it",
  },
  zh: {
    write: "自己写一个",
    editor: "你的函数（JavaScript）",
    start: "起点",
    choose: "选一个示例…",
    earlier: (order, line) => `之前的代码 ${order}：${line}`,
    help: "`cells` 和 `goal` 是按行排列的标号：`.` 为空格，`#` 为墙，`?` 为任意。`estimate(name)` 给出内置估价：",
    examples: {
      misplaced: ["错位棋子数", "每枚没有到位的棋子至少还要走一步。"],
      manhattan: ["曼哈顿距离", "每走一步，至多让一枚棋子靠近一行或一列。"],
      straight: ["直线距离", "到目标的任何路线都不会比直线更短。"],
      differences: ["不同格数 − 1", "每步至多修正一格，只有最后一步能修正两格。"],
      blocking: ["挡路车辆", "红车必须移动，挡在它前面的每辆车也必须移动。"],
      best: ["两者取大", "两个下界中较大的那个仍然是下界。"],
    },
    effort: "A* 在此棋盘上扩展的局面数",
    found: (amount) => `得到 ${amount}`,
    atLeast: (count) => `多于 ${number(count)}`,
    consent: "这个链接带有一个函数，由制作链接的人编写。它还没有运行。",
    safety: "运行时它与本页隔离，不能联网，也接触不到你保存的谜题。",
    kept: "你自己的函数会保留在“起点”菜单里。",
    code: "链接中的代码",
    run: "运行这段代码",
    decline: "不运行",
  },
});

/** The faults of a function that comes as source. */
export const sandboxSentences = table({
  en: {
    "source-syntax": "The code cannot be read: {0}.",
    "source-threw": "The code threw {0}",
    "source-without-h": "The code must define a function called h.",
    "heuristic-endless":
      "The function had not returned after {0} seconds, and was stopped. Look for a loop that never ends.",
    "sandbox-blocked":
      "The sandbox for your function did not start. This site’s Content Security Policy must allow 'unsafe-inline' and 'unsafe-eval' in script-src.",
  },
  zh: {
    "source-syntax": "代码有语法错误：{0}。",
    "source-threw": "代码抛出了 {0}",
    "source-without-h": "代码必须定义一个名为 h 的函数。",
    "heuristic-endless": "函数运行 {0} 秒仍未返回，已被停止。请检查是否有死循环。",
    "sandbox-blocked":
      "运行函数的沙箱未能启动。本站的内容安全策略需要在 script-src 中允许 'unsafe-inline' 和 'unsafe-eval'。",
  },
});
