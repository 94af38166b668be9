import { table } from "../../i18n/table";

export const drawWords = table({
  en: {
    title: "Title",
    fresh: "New",
    text: "Puzzle text",
    textHint: "Type or paste a puzzle, or a contest's input",
    open: "Open a file",
    rules: "Rules",
    edits: "This puzzle",
  },
  zh: {
    title: "标题",
    fresh: "新建",
    text: "谜题文本",
    textHint: "输入或粘贴谜题，也可粘贴竞赛题的输入",
    open: "打开文件",
    rules: "规则",
    edits: "这道谜题",
  },
});
