import { inCost, number, plural, table } from "../../i18n/table";

export const libraryWords = table({
  en: {
    mine: "My puzzles",
    none: "Boards that you save appear here. They stay in this browser.",
    erasure:
      "Safari erases saved puzzles and scores after seven days without a visit. Export all keeps a copy of both.",
    title: "Title",
    save: "Save this board",
    saveDeck: (boards: number) => `Save all ${plural(boards, "board")}`,
    import: "Import",
    export: "Export all",
    saved: "Added to My puzzles.",
    known: {
      puzzle: "This board is already here under that title.",
      deck: "This deck is already here under that title.",
    },
    imported: (puzzles: number, decks: number, known: number) => {
      const counts = [(puzzles || !decks) && plural(puzzles, "puzzle"), decks && plural(decks, "deck")];
      return `Imported ${counts.filter(Boolean).join(" and ")}.${known ? ` Skipped ${number(known)} already here.` : ""}`;
    },
    importedScores: (count: number) => (count ? ` Restored ${plural(count, "best score")}.` : ""),
    damagedScores: (lines: number) => `Skipped ${plural(lines, "damaged line")} among the scores.`,
    deck: (boards: number) => `Deck of ${plural(boards, "board")}`,
    untitledDeck: "Untitled deck",
    rename: (title: string) => `Rename “${title}”`,
    newTitle: "New title",
    keepTitle: "Save the title",
    notRenamed: {
      clash: "Not renamed: a copy is already here under that title.",
      full: "Not renamed: browser storage is full. Delete something first.",
      gone: "Not renamed: it was changed or deleted in another tab.",
    },
    move: (title: string) => `Move “${title}”`,
    moveHint: "Move: choose a place, drag the card, or use the arrow keys",
    moving: (title: string) => `Choose a place for “${title}”.`,
    moveTo: (place: number) => `Move to place ${number(place)}`,
    moved: (title: string, place: number, count: number) =>
      `“${title}” is now ${number(place)} of ${number(count)}.`,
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
    recent: "Recent",
    recentHint: "What you draw, paste or play on is kept here by itself.",
    unfinishedText: "Has unfinished text",
    importedHeuristics: (count: number) => (count ? ` Restored ${plural(count, "heuristic")}.` : ""),
    impossibleScores: (count: number) => `Skipped ${plural(count, "score")} that no game can reach.`,
    deleteScore: (title: string) => `Delete the score on “${title}”`,
    deletedScore: (title: string) => `Deleted the score on “${title}”.`,
  },
  zh: {
    mine: "我的谜题",
    none: "保存的棋盘会显示在这里，只存放在此浏览器中。",
    erasure: "如果连续七天没有访问，Safari 会清除保存的谜题和成绩。可用“全部导出”备份两者。",
    title: "标题",
    save: "保存当前棋盘",
    saveDeck: (boards) => `保存全部 ${number(boards)} 个棋盘`,
    import: "导入",
    export: "全部导出",
    saved: "已加入“我的谜题”。",
    known: { puzzle: "这个棋盘已经用该标题保存过了。", deck: "这个题组已经用该标题保存过了。" },
    imported: (puzzles, decks, known) => {
      const counts = [(puzzles || !decks) && `${number(puzzles)} 道谜题`, decks && `${number(decks)} 个题组`];
      return `已导入 ${counts.filter(Boolean).join("和 ")}。${known ? `另有 ${number(known)} 项已存在，已跳过。` : ""}`;
    },
    importedScores: (count) => (count ? `已恢复 ${number(count)} 项最好成绩。` : ""),
    damagedScores: (lines) => `成绩中有 ${number(lines)} 行已损坏，已跳过。`,
    deck: (boards) => `题组，共 ${number(boards)} 个棋盘`,
    untitledDeck: "未命名题组",
    rename: (title) => `重命名“${title}”`,
    newTitle: "新标题",
    keepTitle: "保存标题",
    notRenamed: {
      clash: "未能重命名：相同的内容已经用该标题保存过了。",
      full: "未能重命名：浏览器存储已满，请先删除一部分。",
      gone: "未能重命名：它已在另一个标签页中被修改或删除。",
    },
    move: (title) => `移动“${title}”`,
    moveHint: "移动：选择位置、拖动卡片，或使用方向键",
    moving: (title) => `请为“${title}”选择位置。`,
    moveTo: (place) => `移到第 ${number(place)} 位`,
    moved: (title, place, count) => `“${title}”现在排在第 ${number(place)} 位，共 ${number(count)} 项。`,
    delete: (title) => `删除“${title}”`,
    deleted: (title) => `已删除“${title}”。`,
    unsafe: "未能存储，离开前请先导出。",
    more: (count) => `显示更多（还有 ${number(count)} 项）`,
    best: (moves) => `最好成绩：${number(moves)} 步`,
    scores: (count) => `最好成绩（${number(count)}）`,
    dismiss: "关闭提示",
    troubles: {
      blocked: "浏览器存储已被禁用，关闭或刷新页面后内容将丢失。如需保留，请导出“我的谜题”。",
      full: "浏览器存储已满，关闭或刷新页面后新内容将丢失。请导出“我的谜题”，或删除一部分。",
      damaged: "部分存储的数据已损坏。这些数据已原样保留，新内容会另行保存。",
      later: "部分存储的数据来自更新版本的 Fewest。这些数据已原样保留，新内容会另行保存。",
    },
    recent: "最近",
    recentHint: "你画过、粘贴过或玩过的棋盘会自动保存在这里。",
    unfinishedText: "有未写完的文本",
    importedHeuristics: (count) => (count ? `已恢复 ${number(count)} 个启发函数。` : ""),
    impossibleScores: (count) => `已跳过 ${number(count)} 个不可能达到的成绩。`,
    deleteScore: (title) => `删除“${title}”的成绩`,
    deletedScore: (title) => `已删除“${title}”的成绩。`,
  },
});

export const libraryWordsOn = inCost(libraryWords, {
  en: { best: (cost) => `Your best: cost ${number(cost)}` },
  zh: { best: (cost) => `最好成绩：代价 ${number(cost)}` },
});
