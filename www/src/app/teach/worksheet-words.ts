import { inCost, number, plural, table } from "../../i18n/table";

export const worksheetWords = table({
  en: {
    worksheet: "Worksheet",
    intro: "Different boards with this puzzle's rules and goal, all equally far from it, ready to print.",
    tooFine: (side: number) =>
      `On paper, the squares of this maze would be too small to name. A worksheet takes a maze of up to ${side} a side. To print this one, save its picture from Share.`,
    title: "Title",
    count: "Number of boards",
    distance: "Moves from the goal",
    withKey: "Answer key, on its own pages",
    trace: "Search trace in the key",
    none: "None",
    make: "Make worksheet",
    dealing: "Dealing boards…",
    fewer: (found: number, wanted: number, moves: number) =>
      `Only ${plural(found, "board")} can be dealt ${plural(moves, "move")} from the goal, not ${wanted}. Choose another distance, or use fewer.`,
    useFewer: (found: number) => `Use ${plural(found, "board")}`,
    print: "Print",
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
    task: "Take each board to the goal in as few moves as you can.",
    notation: "Write a move as its two squares, from and to; a1 is at the bottom left.",
    blockNotation: "For a block, follow any one of its squares.",
    board: (index: number) => `Board ${index}`,
    total: "Moves:",
    key: "Answer key",
    anyShortest:
      "Each solution here is a shortest one. Any other legal solution of the same length is right too.",
    notAllProved:
      "A solution marked “not yet proved” is the best that Fewest found, and a student may find a shorter one. Any legal solution as short as the one here is right.",
    traced: (method: string, rows: number) =>
      `Search trace: ${method}. A row for each position taken, cut at ${number(rows)} rows.`,
  },
  zh: {
    worksheet: "练习卷",
    intro: "按当前谜题的规则和目标，生成一组互不相同、步数相等的棋盘，可直接打印。",
    tooFine: (side) =>
      `这个迷宫印在纸上格子太小，无法辨认坐标。练习卷的迷宫每边最多 ${side} 格。要打印它，请在“分享”中保存图片。`,
    title: "标题",
    count: "棋盘数",
    distance: "距目标的步数",
    withKey: "附参考答案（另起一页）",
    trace: "答案中的搜索过程",
    none: "不需要",
    make: "生成练习卷",
    dealing: "正在出题…",
    fewer: (found, wanted, moves) =>
      `距目标 ${moves} 步的棋盘只有 ${found} 个，不足 ${wanted} 个。请换一个步数，或少出几题。`,
    useFewer: (found) => `就用这 ${found} 个`,
    print: "打印",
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
    task: "用尽量少的步数，把每个棋盘变成目标局面。",
    notation: "每一步写出起点格和终点格，左下角为 a1。",
    blockNotation: "滑块取其中任意一格即可。",
    board: (index) => `第 ${index} 题`,
    total: "步数：",
    key: "参考答案",
    anyShortest: "以下每个解都是最短解。步数相同的其他合法走法同样正确。",
    notAllProved:
      "标有“尚未证明”的解是 Fewest 找到的最好的解，学生可能找到更短的。步数不多于它的合法走法都正确。",
    traced: (method, rows) => `搜索过程：${method}。每取出一个局面记一行，最多列出 ${number(rows)} 行。`,
  },
});

export const worksheetWordsOn = inCost(worksheetWords, {
  en: {
    distance: "Cost to the goal",
    fewer: (found, wanted, cost) =>
      `Only ${plural(found, "board")} can be dealt at cost ${cost} from the goal, not ${wanted}. Choose another cost, or use fewer.`,
    task: "Take each board to the goal at the least cost that you can.",
    total: "Cost:",
    anyShortest:
      "Each solution here is a cheapest one. Any other legal solution of the same cost is right too.",
    notAllProved:
      "A solution marked “not yet proved” is the best that Fewest found, and a student may find a cheaper one. Any legal solution as cheap as the one here is right.",
  },
  zh: {
    distance: "到目标的代价",
    fewer: (found, wanted, cost) =>
      `到目标代价为 ${cost} 的棋盘只有 ${found} 个，不足 ${wanted} 个。请换一个代价，或少出几题。`,
    task: "用尽可能小的代价，把每个棋盘走到目标。",
    total: "代价：",
    anyShortest: "这里的每个解都是代价最小的。代价相同的其他合法解也算对。",
    notAllProved:
      "标有“尚未证明”的是 Fewest 找到的最好的解，学生可能找到更省的。代价不高于它的合法解都算对。",
  },
});
