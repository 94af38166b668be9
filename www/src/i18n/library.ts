import { number, plural, table } from "./table";

export const libraryWords = table({
  en: {
    mine: "My puzzles",
    none: "Boards that you save appear here. They stay in this browser.",
    title: "Title",
    save: "Save this board",
    import: "Import",
    export: "Export all",
    saved: (added: number, _known: number): string =>
      added ? "Added to My puzzles." : "This board is already here under that title.",
    imported: (added: number, known: number) =>
      `Imported ${plural(added, "puzzle")}.${known ? ` Skipped ${number(known)} already here.` : ""}`,
    delete: (title: string) => `Delete “${title}”`,
    deleted: (title: string) => `Deleted “${title}”.`,
    unsafe: "Not stored: export it before you leave.",
    more: (count: number) => `Show more (${number(count)} left)`,
    best: (moves: number) => `Your best: ${plural(moves, "move")}`,
    scores: (count: number) => `Best scores (${number(count)})`,
    dismiss: "Dismiss",
    troubles: {
      blocked:
        "Browser storage is blocked, so your work lasts only while this page is open. Export My puzzles to keep them.",
      full: "Browser storage is full, so new work lasts only while this page is open. Export My puzzles, or delete some.",
      damaged: "Some stored data is damaged. It has been left untouched, and new work is saved beside it.",
      later:
        "Some stored data is from a later version of Fewest. It has been left untouched, and new work is saved beside it.",
    },
  },
  zh: {
    mine: "我的谜题",
    none: "保存的棋盘会显示在这里，只存放在此浏览器中。",
    title: "标题",
    save: "保存当前棋盘",
    import: "导入",
    export: "全部导出",
    saved: (added) => (added ? "已加入“我的谜题”。" : "这个棋盘已经用该标题保存过了。"),
    imported: (added, known) =>
      `已导入 ${number(added)} 道谜题。${known ? `另有 ${number(known)} 道已存在，已跳过。` : ""}`,
    delete: (title) => `删除“${title}”`,
    deleted: (title) => `已删除“${title}”。`,
    unsafe: "未能存储，离开前请先导出。",
    more: (count) => `显示更多（还有 ${number(count)} 道）`,
    best: (moves) => `最好成绩：${number(moves)} 步`,
    scores: (count) => `最好成绩（${number(count)}）`,
    dismiss: "关闭提示",
    troubles: {
      blocked: "浏览器存储已被禁用，关闭或刷新页面后内容将丢失。如需保留，请导出“我的谜题”。",
      full: "浏览器存储已满，关闭或刷新页面后新内容将丢失。请导出“我的谜题”，或删除一部分。",
      damaged: "部分存储的数据已损坏。这些数据已原样保留，新内容会另行保存。",
      later: "部分存储的数据来自更新版本的 Fewest。这些数据已原样保留，新内容会另行保存。",
    },
  },
});
