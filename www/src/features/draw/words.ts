import { table } from "../../i18n/table";

export const drawWords = table({
  en: {
    title: "Title",
    fresh: "New",
    clear: "Clear",
    swap: "Swap",
    swapHint: "Swap start and goal",
    copy: "Copy to goal",
    copyHint: "Copy the start to the goal",
    text: "Puzzle text",
    textHint: "or a contest's input",
    open: "Open a file",
  },
  zh: {
    title: "标题",
    fresh: "新建",
    clear: "清空",
    swap: "互换",
    swapHint: "互换初始与目标",
    copy: "复制到目标",
    copyHint: "把初始局面复制到目标",
    text: "谜题文本",
    textHint: "也可粘贴竞赛题的输入",
    open: "打开文件",
  },
});
