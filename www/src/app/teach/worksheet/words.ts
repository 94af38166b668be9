import { inCost, number, plural, table } from "../../../i18n/table";

export const worksheetWords = table({
  en: {
    worksheet: "Worksheet",
    tooFine: (side: number) =>
      `On paper, the squares of this maze would be too small to name. A worksheet takes a maze of up to ${side} a side. To print this one, save its picture from Share.`,
    tooDense:
      "This graph has too many edges to show their costs on paper. To print it, save its picture from Share.",
    from: "Start from",
    nouns: {
      board: {
        this: "This board",
        new: "New boards like it",
        count: "Number of boards",
        numbered: (index: number) => `Board ${index}`,
      },
      graph: {
        this: "This graph",
        new: "New exam graphs",
        count: "Number of graphs",
        numbered: (index: number) => `Graph ${index}`,
      },
    },
    deck: (used: number, all: number) => `This deck (${used < all ? `${used} of ${number(all)}` : used})`,
    title: "Title",
    versions: "Versions",
    distance: "Moves from the goal",
    withKey: "Answer key, on its own pages",
    make: "Make worksheet",
    fewerAt: (found: number, wanted: number, moves: number) =>
      `Only ${plural(found, "board")} can be dealt ${plural(moves, "move")} from the goal, not ${wanted}. Choose another distance, or use fewer.`,
    useFewer: (found: number) => `Use ${plural(found, "board")}`,
    making: "Making the questions…",
    fewer: (found: number, wanted: number) =>
      `Only ${plural(found, "board")} like this one can be dealt, not ${wanted}.`,
    repeats: "There are too few other boards of the same difficulty, so some versions would share a board.",
    anyway: "Make it anyway",
    print: "Print",
    paper: "Paper",
    back: "Open the boards",
    link: { students: "Students' link", teacher: "Teacher's link" },
    copy: { students: "Copy students' link", teacher: "Copy teacher's link" },
    copied: {
      students: "Copied. This link has no answer key.",
      teacher: "Copied. This link shows the answer key.",
    },
    handOut: "Or print the sheet, on paper or as a PDF.",
    damaged: "This worksheet's link is damaged or cut off. Ask for the whole link again.",
    solving: (done: number, count: number) => `Writing the answer key: ${done} of ${count}`,
    noKey: "The answer key was cancelled, so the sheet will print without it.",
    retry: "Write the answer key",
    name: "Name",
    date: "Date",
    version: (letter: string) => `Version ${letter}`,
    lead: (subject: string) => `${subject}.`,
    legends: {
      sokoban: "The large disc is the player, squares are boxes, and rings are targets.",
      dots: "The large disc is the player.",
    },
    allSearches: "All searches",
    order: "Order:",
    pass: (bound: number) => `Bound ${number(bound)}:`,
    path: "Path:",
    total: "Moves:",
    admissible: "Admissible?",
    consistent: "Consistent?",
    leastCost: "Least cost to a goal",
    goesOn: (steps: number) => `The search has not ended after ${plural(steps, "step")}.`,
    goalGenerated: "The goal is generated.",
    noPath: "The search ends here, without reaching the goal.",
    notRun: "This part needs the function, which was not run.",
    key: "Answer key",
    anyShortest:
      "Each solution here is a shortest one. Any other legal solution of the same length is right too.",
    notAllProved:
      "A solution marked “not yet proved” is the best that Fewest found, and a student may find a shorter one. Any legal solution as short as the one here is right.",
  },
  zh: {
    worksheet: "练习卷",
    tooFine: (side) =>
      `这个迷宫印在纸上格子太小，无法辨认坐标。练习卷的迷宫每边最多 ${side} 格。要打印它，请在“分享”中保存图片。`,
    tooDense: "这个图的边太多，纸上写不下各边的代价。要打印它，请在“分享”中保存图片。",
    from: "题目来源",
    nouns: {
      board: {
        this: "当前棋盘",
        new: "同类的新棋盘",
        count: "棋盘数",
        numbered: (index) => `第 ${index} 题`,
      },
      graph: {
        this: "当前的图",
        new: "新的考题图",
        count: "图的个数",
        numbered: (index) => `第 ${index} 题`,
      },
    },
    deck: (used, all) => `当前题组（${used < all ? `${number(all)} 个中的 ` : ""}${used} 个）`,
    title: "标题",
    versions: "卷数",
    distance: "距目标的步数",
    withKey: "附参考答案（另起一页）",
    make: "生成练习卷",
    fewerAt: (found, wanted, moves) =>
      `距目标 ${moves} 步的棋盘只有 ${found} 个，不足 ${wanted} 个。请换一个步数，或少出几题。`,
    useFewer: (found) => `就用这 ${found} 个`,
    making: "正在出题…",
    fewer: (found, wanted) => `同类的棋盘只有 ${found} 个，不足 ${wanted} 个。`,
    repeats: "难度相同的其他棋盘不够，有些卷会用到同一个棋盘。",
    anyway: "仍然生成",
    print: "打印",
    paper: "纸张",
    back: "打开这些棋盘",
    link: { students: "学生链接", teacher: "教师链接" },
    copy: { students: "复制学生链接", teacher: "复制教师链接" },
    copied: { students: "已复制，此链接不含答案。", teacher: "已复制，此链接带有答案。" },
    handOut: "也可以把练习卷打印出来，或存为 PDF。",
    damaged: "这份练习卷的链接已损坏或不完整，请重新索取完整的链接。",
    solving: (done, count) => `正在生成答案：${done} / ${count}`,
    noKey: "已取消生成答案，打印时将不含答案。",
    retry: "生成答案",
    name: "姓名",
    date: "日期",
    version: (letter) => `${letter} 卷`,
    lead: (subject) => `${subject}：`,
    legends: { sokoban: "大圆是玩家，方块是箱子，圆环是目标点。", dots: "大圆是玩家。" },
    allSearches: "各搜索通用",
    order: "顺序：",
    pass: (bound) => `上限 ${number(bound)}：`,
    path: "路径：",
    total: "步数：",
    admissible: "可采纳吗？",
    consistent: "一致吗？",
    leastCost: "到目标的最小代价",
    goesOn: (steps) => `${number(steps)} 步之后，搜索还没有结束。`,
    goalGenerated: "生成了目标。",
    noPath: "搜索到此结束，没有到达目标。",
    notRun: "这一问需要那个函数，而它没有运行。",
    key: "参考答案",
    anyShortest: "以下每个解都是最短解。步数相同的其他合法走法同样正确。",
    notAllProved:
      "标有“尚未证明”的解是 Fewest 找到的最好的解，学生可能找到更短的。步数不多于它的合法走法都正确。",
  },
});

export const worksheetWordsOn = inCost(worksheetWords, {
  en: {
    distance: "Cost to the goal",
    fewerAt: (found, wanted, cost) =>
      `Only ${plural(found, "board")} can be dealt at cost ${cost} from the goal, not ${wanted}. Choose another cost, or use fewer.`,
    total: "Cost:",
    anyShortest:
      "Each solution here is a cheapest one. Any other legal solution of the same cost is right too.",
    notAllProved:
      "A solution marked “not yet proved” is the best that Fewest found, and a student may find a cheaper one. Any legal solution as cheap as the one here is right.",
  },
  zh: {
    distance: "到目标的代价",
    fewerAt: (found, wanted, cost) =>
      `到目标代价为 ${cost} 的棋盘只有 ${found} 个，不足 ${wanted} 个。请换一个代价，或少出几题。`,
    total: "代价：",
    anyShortest: "这里的每个解都是代价最小的。代价相同的其他合法解也算对。",
    notAllProved:
      "标有“尚未证明”的是 Fewest 找到的最好的解，学生可能找到更省的。代价不高于它的合法解都算对。",
  },
});
