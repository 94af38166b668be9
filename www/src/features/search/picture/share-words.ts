import { plural, table } from "../../../i18n/table";

export const boardWords = table({
  en: {
    share: (share: number) => `adds ${share} to h`,
    trip: (moves: number, cell: string) => `${plural(moves, "move")} from ${cell}`,
    tripCost: (cost: number, cell: string) => `cost ${cost} from ${cell}`,
    badges: (h: number) => `h = ${h}, the sum of the badges`,
    badgesAnd: (sum: number, rest: string, h: number) => `h = ${h}: badges ${sum} ${rest}`,
    conflicts: "conflicts",
    inGroup: (name: string, value: number) => `in group ${name}, which adds ${value} to h`,
  },
  zh: {
    share: (share) => `为 h 贡献 ${share}`,
    trip: (moves, cell) => `距 ${cell} ${moves} 步`,
    tripCost: (cost, cell) => `到 ${cell} 的代价为 ${cost}`,
    badges: (h) => `h = ${h}，即角标之和`,
    badgesAnd: (sum, rest, h) => `h = ${h}：角标之和 ${sum} ${rest}`,
    conflicts: "冲突",
    inGroup: (name, value) => `属于 ${name} 组，该组为 h 贡献 ${value}`,
  },
});
