import { plural, table } from "./table";

export const boardWords = table({
  en: {
    more: "More",
    share: (share: number) => `adds ${share} to h`,
    trip: (moves: number, cell: string) => `${plural(moves, "move")} from ${cell}`,
    badges: (h: number) => `h = ${h}, the sum of the badges`,
    badgesAnd: (sum: number, rest: string, h: number) => `h = ${sum} in badges ${rest} = ${h}`,
    fromTables: "from tables",
    weighted: (weight: string) => `; weight ${weight}`,
  },
  zh: {
    more: "更多",
    share: (share) => `为 h 贡献 ${share}`,
    trip: (moves, cell) => `距 ${cell} ${moves} 步`,
    badges: (h) => `h = ${h}，即角标之和`,
    badgesAnd: (sum, rest, h) => `h = 角标之和 ${sum} ${rest} = ${h}`,
    fromTables: "（查表）",
    weighted: (weight) => `；权重 ${weight}`,
  },
});
