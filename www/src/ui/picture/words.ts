import { number, table } from "../../i18n/table";

export const exportWords = table({
  en: {
    board: ["Board", "The start and the goal."],
    solution: ["Solution", "Every move, as a numbered strip or a line through a maze."],
    search: ["Search", "What Search has on show, or else as far as it gets in a few seconds."],
    map: ["Map", "Every position as a dot, and the search flooding them."],
    animation: ["Animation", "The solution, playing in a loop."],
    moves: ["Moves", "The solution as plain text."],
    page: ["Offline page", "This puzzle and its solver in one file."],
    tiles: (tiles: string) => `Tiles: ${tiles}`,
    making: "Making the file…",
    step: (step: number) => `step ${number(step)}`,
    firstRows: (rows: number) => `A picture holds the first ${number(rows)} rows. The CSV holds more.`,
    noPairing: "This puzzle is impossible, so its pieces have no pairing to picture.",
    bestKnown: "This is the best solution known, and is not proved shortest.",
    blocked:
      "This site’s Content Security Policy blocks PNG and GIF files: it must allow blob: in img-src. SVG still works.",
    already: "The start is already the goal, so there are no moves to export.",
    none: (why: string) => `There is no solution to export. ${why}`,
    tooLong: (length: number, most: number) =>
      `This solution has ${number(length)} moves, and a picture holds at most ${most}. Export the moves as text.`,
    icons: (credits: string) => `Icons: ${credits}`,
  },
  zh: {
    board: ["棋盘", "初始局面和目标局面。"],
    solution: ["解法", "按顺序编号的每一步。"],
    search: ["搜索", "搜索视图当前显示的内容，否则为几秒内能搜到的最后一步。"],
    map: ["地图", "每个局面一个点，以及在其上蔓延的搜索。"],
    animation: ["动画", "循环播放解法。"],
    moves: ["走法", "纯文本形式的解法。"],
    page: ["离线网页", "一个文件，包含谜题和求解器。"],
    tiles: (tiles) => `滑块：${tiles}`,
    making: "正在生成文件…",
    step: (step: number) => `第 ${number(step)} 步`,
    firstRows: (rows: number) => `图片只容纳前 ${number(rows)} 行，CSV 可含更多。`,
    noPairing: "这个谜题无解，没有可画出的配对。",
    bestKnown: "这是已知最好的解，未证明最短。",
    blocked: "本站的内容安全策略拦截了 PNG 和 GIF 的生成：需要在 img-src 中允许 blob:。SVG 仍可导出。",
    already: "初始局面就是目标，没有可导出的走法。",
    none: (why: string) => `没有可导出的解法。${why}`,
    tooLong: (length: number, most: number) =>
      `这个解法有 ${number(length)} 步，而图片最多容纳 ${most} 步。请把走法导出为文本。`,
    icons: (credits) => `图标：${credits}`,
  },
});
