import { number, plural, table } from "./table";

export const traceWords = table({
  en: {
    name: "Trace",
    table: "Positions in the order taken",
    step: "Step",
    position: "Position",
    frontier: "Frontier",
    whole: (rows: number) => `The whole search takes ${plural(rows, "position")}.`,
    first: (rows: number) => `The first ${plural(rows, "position")} taken. The search goes on.`,
    more: "Show more",
    download: "Download CSV",
    writing: "Writing the table…",
    cutShort: (rows: number) => `Cut short: the CSV holds the first ${number(rows)} rows of a longer search.`,
    most: (rows: number) => `The CSV holds up to ${number(rows)} rows.`,
  },
  zh: {
    name: "过程表",
    table: "按取出顺序排列的局面",
    step: "步骤",
    position: "局面",
    frontier: "待扩展数",
    whole: (rows) => `整个搜索共取出 ${number(rows)} 个局面。`,
    first: (rows) => `这是最先取出的 ${number(rows)} 个局面，搜索尚未结束。`,
    more: "显示更多",
    download: "下载 CSV",
    writing: "正在生成表格…",
    cutShort: (rows) => `已截断：搜索更长，CSV 只含前 ${number(rows)} 行。`,
    most: (rows) => `CSV 最多可含 ${number(rows)} 行。`,
  },
});
