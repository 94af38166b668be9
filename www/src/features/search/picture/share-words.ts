import { plural, table } from "../../../i18n/table";

export const boardWords = table({
  en: {
    share: (share: number) => `adds ${share} to h`,
    trip: (moves: number, cell: string) => `${plural(moves, "move")} from ${cell}`,
    tripCost: (cost: number, cell: string) => `cost ${cost} from ${cell}`,
    misplaced: (pieces: number) => plural(pieces, "misplaced piece"),
    differing: (cells: number) => plural(cells, "differing cell"),
    blocked: (pieces: number) => `1 for the red car + ${pieces} in its way`,
    conflicts: (moves: number) => `${moves} for conflicts`,
    apart: (rows: number, columns: number) => `${plural(rows, "row")} + ${plural(columns, "column")}`,
    withoutWalls: (moves: number) => `${plural(moves, "move")} with no walls`,
    toGoal: (moves: number) => `${plural(moves, "move")} to the goal`,
    costToGoal: (cost: number) => `${cost}, the least cost to the goal`,
    inGroup: (name: string, value: number) => `in group ${name}, which adds ${value} to h`,
  },
  zh: {
    share: (share) => `为 h 贡献 ${share}`,
    trip: (moves, cell) => `距 ${cell} ${moves} 步`,
    tripCost: (cost, cell) => `到 ${cell} 的代价为 ${cost}`,
    misplaced: (pieces) => `${pieces} 枚错位棋子`,
    differing: (cells) => `${cells} 个不同的格子`,
    blocked: (pieces) => `1（红车）+ ${pieces}（挡路）`,
    conflicts: (moves) => `${moves}（冲突）`,
    apart: (rows, columns) => `${rows} 行 + ${columns} 列`,
    withoutWalls: (moves) => `没有墙时的 ${moves} 步`,
    toGoal: (moves) => `到目标的 ${moves} 步`,
    costToGoal: (cost) => `${cost}，即到目标的最小代价`,
    inGroup: (name, value) => `属于 ${name} 组，该组为 h 贡献 ${value}`,
  },
});
