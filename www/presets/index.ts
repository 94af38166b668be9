import type { Lang } from "../src/i18n/table";
import aimaEight from "./aima-eight.txt";
import backRoom from "./back-room.txt";
import betweenThePillars from "./between-the-pillars.txt";
import bishops from "./bishops.txt";
import blindAlleys from "./blind-alleys.txt";
import bottleneck from "./bottleneck.txt";
import boxedIn from "./boxed-in.txt";
import breadcrumbs from "./breadcrumbs.txt";
import broomCupboard from "./broom-cupboard.txt";
import cellar from "./cellar.txt";
import chimney from "./chimney.txt";
import cleanSweep from "./clean-sweep.txt";
import countingTheBlank from "./counting-the-blank.txt";
import delivery from "./delivery.txt";
import doubleParked from "./double-parked.txt";
import escort from "./escort.txt";
import falseStart from "./false-start.txt";
import ferryDeck from "./ferry-deck.txt";
import fifteenSpiral from "./fifteen-spiral.txt";
import firstPush from "./first-push.txt";
import fiveMoveEight from "./five-move-eight.txt";
import fivePasses from "./five-passes.txt";
import fiveQueens from "./five-queens.txt";
import fourCorners from "./four-corners.txt";
import fullHouse from "./full-house.txt";
import greedyNoTies from "./greedy-no-ties.txt";
import greedyTrap from "./greedy-trap.txt";
import gridlock from "./gridlock.txt";
import guarini from "./guarini.txt";
import guariniCrossed from "./guarini-crossed.txt";
import hanoi from "./hanoi.txt";
import hardestEight from "./hardest-eight.txt";
import hardestKnights from "./hardest-knights.txt";
import holidayTraffic from "./holiday-traffic.txt";
import huarongDao from "./huarong-dao.txt";
import kingsAtTheGate from "./kings-at-the-gate.txt";
import knightMaze from "./knight-maze.txt";
import knightSpirit from "./knight-spirit.txt";
import lastBus from "./last-bus.txt";
import loadingBay from "./loading-bay.txt";
import longWayHome from "./long-way-home.txt";
import loydFifteen from "./loyd-fifteen.txt";
import lumberRoom from "./lumber-room.txt";
import makeWay from "./make-way.txt";
import marketDay from "./market-day.txt";
import movingToys from "./moving-toys.txt";
import mud from "./mud.txt";
import nearestDot from "./nearest-dot.txt";
import nextDoor from "./next-door.txt";
import noWingsWillHelp from "./no-wings-will-help.txt";
import notSoFast from "./not-so-fast.txt";
import oneSwap from "./one-swap.txt";
import openField from "./open-field.txt";
import orchard from "./orchard.txt";
import overestimate from "./overestimate.txt";
import palaceSiege from "./palace-siege.txt";
import passingBay from "./passing-bay.txt";
import passingThrough from "./passing-through.txt";
import quietStreet from "./quiet-street.txt";
import ringOfTiles from "./ring-of-tiles.txt";
import riverCrossing from "./river-crossing.txt";
import roadWorks from "./road-works.txt";
import romania from "./romania.txt";
import rookSidings from "./rook-sidings.txt";
import roundTheCorner from "./round-the-corner.txt";
import roundTheHedge from "./round-the-hedge.txt";
import roundabout from "./roundabout.txt";
import schoolRun from "./school-run.txt";
import secondLook from "./second-look.txt";
import sideBySide from "./side-by-side.txt";
import singleFile from "./single-file.txt";
import sixKnights from "./six-knights.txt";
import sixWaysToStart from "./six-ways-to-start.txt";
import soNear from "./so-near.txt";
import staircase from "./staircase.txt";
import standstill from "./standstill.txt";
import stocktaking from "./stocktaking.txt";
import swallow from "./swallow.txt";
import tenSquares from "./ten-squares.txt";
import thereAndBack from "./there-and-back.txt";
import threeAbreast from "./three-abreast.txt";
import threeRoads from "./three-roads.txt";
import tollRoad from "./toll-road.txt";
import tooSoon from "./too-soon.txt";
import topShelf from "./top-shelf.txt";
import toyMaze from "./toy-maze.txt";
import toysInMud from "./toys-in-mud.txt";
import troopsOnBothFlanks from "./troops-on-both-flanks.txt";
import twentyFourKnights from "./twenty-four-knights.txt";
import twoByThree from "./two-by-three.txt";
import twoDoors from "./two-doors.txt";
import twoWaysRound from "./two-ways-round.txt";
import twosACrowd from "./twos-a-crowd.txt";
import uTrap from "./u-trap.txt";
import upstairsDownstairs from "./upstairs-downstairs.txt";
import waterJugs from "./water-jugs.txt";

export interface Preset<Id extends string = string> {
  readonly id: Id;
  readonly title: Readonly<Record<Lang, string>>;
  readonly puzzle: string;
}

/** The English title is the file's first line. */
function preset<Id extends string>(id: Id, zh: string, puzzle: string): Preset<Id> {
  return { id, title: { en: puzzle.slice("title: ".length, puzzle.indexOf("\n")), zh }, puzzle };
}

/** The presets are in the gallery's order: by family, and then by difficulty. */
export const presets = [
  preset("open-field", "开阔地", openField),
  preset("u-trap", "U 形陷阱", uTrap),
  preset("mud", "泥地", mud),
  preset("knight-maze", "迷宫里的骑士", knightMaze),
  preset("toys-in-mud", "泥地里的玩具", toysInMud),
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
  preset("escort", "前呼后拥", escort),
  preset("five-passes", "勇闯五关", fivePasses),
  preset("palace-siege", "五将逼宫", palaceSiege),
  preset("troops-on-both-flanks", "左右布兵", troopsOnBothFlanks),
  preset("single-file", "一路进军", singleFile),
  preset("no-wings-will-help", "插翅难飞", noWingsWillHelp),
  preset("three-roads", "兵分三路", threeRoads),
  preset("huarong-dao", "华容道：横刀立马", huarongDao),
  preset("so-near", "近在咫尺", soNear),
  preset("swallow", "小燕出巢", swallow),
  preset("quiet-street", "清静小街", quietStreet),
  preset("school-run", "放学时分", schoolRun),
  preset("delivery", "送货上门", delivery),
  preset("market-day", "赶集日", marketDay),
  preset("double-parked", "并排停车", doubleParked),
  preset("loading-bay", "装卸区", loadingBay),
  preset("ferry-deck", "渡轮甲板", ferryDeck),
  preset("last-bus", "末班车", lastBus),
  preset("road-works", "道路施工", roadWorks),
  preset("holiday-traffic", "假日车流", holidayTraffic),
  preset("bottleneck", "瓶颈路段", bottleneck),
  preset("standstill", "寸步难行", standstill),
  preset("gridlock", "水泄不通", gridlock),
  preset("first-push", "第一推", firstPush),
  preset("round-the-corner", "拐个弯", roundTheCorner),
  preset("side-by-side", "肩并肩", sideBySide),
  preset("broom-cupboard", "杂物间", broomCupboard),
  preset("next-door", "就在隔壁", nextDoor),
  preset("long-way-home", "绕远路回家", longWayHome),
  preset("six-ways-to-start", "六种开局", sixWaysToStart),
  preset("passing-through", "借过", passingThrough),
  preset("not-so-fast", "别高兴太早", notSoFast),
  preset("back-room", "里屋", backRoom),
  preset("there-and-back", "去而复返", thereAndBack),
  preset("false-start", "抢跑", falseStart),
  preset("three-abreast", "三箱并排", threeAbreast),
  preset("staircase", "楼梯间", staircase),
  preset("boxed-in", "困在墙角", boxedIn),
  preset("upstairs-downstairs", "楼上楼下", upstairsDownstairs),
  preset("twos-a-crowd", "两个也嫌挤", twosACrowd),
  preset("chimney", "烟囱", chimney),
  preset("between-the-pillars", "柱子之间", betweenThePillars),
  preset("top-shelf", "顶层货架", topShelf),
  preset("two-doors", "两扇门", twoDoors),
  preset("lumber-room", "储藏室", lumberRoom),
  preset("cellar", "地窖", cellar),
  preset("full-house", "满仓", fullHouse),
  preset("stocktaking", "大盘点", stocktaking),
  preset("round-the-hedge", "绕过树篱", roundTheHedge),
  preset("nearest-dot", "最近的豆子", nearestDot),
  preset("breadcrumbs", "面包屑", breadcrumbs),
  preset("four-corners", "四个角落", fourCorners),
  preset("clean-sweep", "一扫而光", cleanSweep),
  preset("blind-alleys", "死胡同", blindAlleys),
  preset("orchard", "果园", orchard),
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
  preset("two-ways-round", "两条路", twoWaysRound),
  preset("toll-road", "收费公路", tollRoad),
  preset("too-soon", "停得太早", tooSoon),
  preset("overestimate", "高估了一处", overestimate),
  preset("second-look", "再看一眼", secondLook),
  preset("roundabout", "环岛", roundabout),
  preset("romania", "罗马尼亚", romania),
  preset("river-crossing", "农夫过河", riverCrossing),
  preset("water-jugs", "倒水问题", waterJugs),
  preset("hanoi", "三层汉诺塔", hanoi),
] as const;
