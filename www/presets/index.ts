import type { Lang } from "../src/i18n/table";
import greedyTrap from "./greedy-trap.txt";
import knightSpirit from "./knight-spirit.txt";
import movingToys from "./moving-toys.txt";

export interface Preset {
  readonly id: string;
  readonly title: Readonly<Record<Lang, string>>;
  readonly puzzle: string;
}

export const presets: readonly Preset[] = [
  { id: "knight-spirit", title: { en: "Knight Spirit", zh: "骑士精神" }, puzzle: knightSpirit },
  { id: "moving-toys", title: { en: "Moving Toys", zh: "移动玩具" }, puzzle: movingToys },
  { id: "greedy-trap", title: { en: "The greedy trap", zh: "贪心陷阱" }, puzzle: greedyTrap },
];
