import { table } from "../../i18n/table";

export const teachWords = table({
  en: {
    teach: "Teach",
    tabs: {
      worksheet: "Worksheet",
      assignments: "Assignments",
      check: "Check moves",
      contest: "Contest files",
    },
    intro: "Matching .in and .out files in a judge's own format. Every answer is proved.",
    judge: "Problem",
    judges: { toys: "Moving Toys", knights: "Knight Spirit", uva10422: "UVa 10422" },
    fields: {
      files: "Files",
      boards: "Boards in each",
      least: "Least depth",
      most: "Greatest depth",
      traps: "Files that beat greedy",
    },
    range: (name: string, least: number, most: number) =>
      `“${name}” must be a whole number from ${least} to ${most}.`,
    make: "Make and download",
    making: "Dealing…",
    file: "File",
    depths: "Depths",
    trap: "beats greedy",
    fewer: (found: number, wanted: number) =>
      `Boards that beat greedy: ${found} of the ${wanted} asked for. None was found at the other depths; try deeper ones.`,
  },
  zh: {
    teach: "教学",
    tabs: { worksheet: "练习卷", assignments: "作业", check: "批改走法", contest: "竞赛数据" },
    intro: "按评测格式生成配套的 .in 与 .out 文件，每个答案都经过证明。",
    judge: "题目",
    judges: { toys: "移动玩具", knights: "骑士精神", uva10422: "UVa 10422" },
    fields: {
      files: "文件数",
      boards: "每个文件的棋盘数",
      least: "最小步数",
      most: "最大步数",
      traps: "卡贪心的个数",
    },
    range: (name, least, most) => `“${name}”必须是 ${least} 到 ${most} 之间的整数。`,
    make: "生成并下载",
    making: "正在发题…",
    file: "文件",
    depths: "步数",
    trap: "卡贪心",
    fewer: (found, wanted) =>
      `需要 ${wanted} 个卡贪心的棋盘，只找到 ${found} 个。其余步数下没有找到，请试试更大的步数。`,
  },
});
