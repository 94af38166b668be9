import type { Lang } from "../src/i18n/table";
import aimaEight from "./aima-eight.txt";
import bishops from "./bishops.txt";
import countingTheBlank from "./counting-the-blank.txt";
import fifteenSpiral from "./fifteen-spiral.txt";
import fiveMoveEight from "./five-move-eight.txt";
import fiveQueens from "./five-queens.txt";
import greedyNoTies from "./greedy-no-ties.txt";
import greedyTrap from "./greedy-trap.txt";
import guarini from "./guarini.txt";
import guariniCrossed from "./guarini-crossed.txt";
import hardestEight from "./hardest-eight.txt";
import hardestKnights from "./hardest-knights.txt";
import kingsAtTheGate from "./kings-at-the-gate.txt";
import knightSpirit from "./knight-spirit.txt";
import loydFifteen from "./loyd-fifteen.txt";
import makeWay from "./make-way.txt";
import movingToys from "./moving-toys.txt";
import oneSwap from "./one-swap.txt";
import passingBay from "./passing-bay.txt";
import ringOfTiles from "./ring-of-tiles.txt";
import rookSidings from "./rook-sidings.txt";
import sixKnights from "./six-knights.txt";
import tenSquares from "./ten-squares.txt";
import toyMaze from "./toy-maze.txt";
import twentyFourKnights from "./twenty-four-knights.txt";
import twoByThree from "./two-by-three.txt";

export interface Preset<Id extends string = string> {
  readonly id: Id;
  readonly title: Readonly<Record<Lang, string>>;
  readonly puzzle: string;
}

/** The English title is the file's first line. */
function preset<Id extends string>(id: Id, zh: string, puzzle: string): Preset<Id> {
  return { id, title: { en: puzzle.slice("title: ".length, puzzle.indexOf("\n")), zh }, puzzle };
}

/** In the gallery's order: by family, then by difficulty. */
export const presets = [
  preset("passing-bay", "会车道", passingBay),
  preset("moving-toys", "移动玩具", movingToys),
  preset("greedy-no-ties", "最近未必最好", greedyNoTies),
  preset("greedy-trap", "贪心陷阱", greedyTrap),
  preset("toy-maze", "玩具迷宫", toyMaze),
  preset("five-move-eight", "八数码入门", fiveMoveEight),
  preset("two-by-three", "五数码", twoByThree),
  preset("one-swap", "只差一次交换", oneSwap),
  preset("ring-of-tiles", "滑块环", ringOfTiles),
  preset("counting-the-blank", "别数空格", countingTheBlank),
  preset("aima-eight", "AIMA 八数码", aimaEight),
  preset("hardest-eight", "最难的八数码", hardestEight),
  preset("fifteen-spiral", "螺旋十五数码", fifteenSpiral),
  preset("loyd-fifteen", "劳埃德的 14-15 谜题", loydFifteen),
  preset("knight-spirit", "骑士精神", knightSpirit),
  preset("guarini", "瓜里尼问题", guarini),
  preset("guarini-crossed", "交叉的瓜里尼", guariniCrossed),
  preset("six-knights", "六骑士", sixKnights),
  preset("ten-squares", "十格四骑士", tenSquares),
  preset("twenty-four-knights", "二十四骑士", twentyFourKnights),
  preset("hardest-knights", "最难的骑士精神", hardestKnights),
  preset("five-queens", "五后言和", fiveQueens),
  preset("make-way", "给国王让路", makeWay),
  preset("rook-sidings", "四车调轨", rookSidings),
  preset("bishops", "群象换边", bishops),
  preset("kings-at-the-gate", "众王过关", kingsAtTheGate),
] as const;
