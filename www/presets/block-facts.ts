// Traditional layouts of Huarong Dao, whose English cards give the Chinese name too, and cars.
// Each lot of cars but Gridlock is a random one, started from `fewest random --moves hardest`.

import type { Facts } from "./facts";

export const BLOCK_FACTS = {
  escort: {
    family: "klotski",
    difficulty: "easy",
    length: 22,
    rules: {
      en: "前呼后拥. Five generals lie across the board, and none stands upright.",
      zh: "五员大将全部横卧，没有一员竖立。",
    },
  },
  "five-passes": {
    family: "klotski",
    difficulty: "easy",
    length: 34,
    rules: {
      en: "勇闯五关. Five bars lie between the red block and the gate.",
      zh: "曹操与出口之间横着五道关。",
    },
  },
  "palace-siege": {
    family: "klotski",
    difficulty: "easy",
    length: 36,
    rules: {
      en: "五将逼宫. The red block starts in the middle, ringed by all five generals.",
      zh: "曹操居中，被五员大将团团围住。",
    },
  },
  "troops-on-both-flanks": {
    family: "klotski",
    difficulty: "medium",
    length: 54,
    rules: {
      en: "左右布兵. Four upright generals stand shoulder to shoulder.",
      zh: "四员大将并肩而立，小卒分列两翼。",
    },
  },
  "single-file": {
    family: "klotski",
    difficulty: "medium",
    length: 58,
    rules: {
      en: "一路进军. All four soldiers march down one side.",
      zh: "四个小卒排成一路纵队。",
    },
  },
  "no-wings-will-help": {
    family: "klotski",
    difficulty: "medium",
    length: 62,
    rules: {
      en: "插翅难飞. Two staggered bars close the way down.",
      zh: "两员横将一上一下，封住去路。",
    },
  },
  "three-roads": {
    family: "klotski",
    difficulty: "medium",
    length: 72,
    rules: {
      en: "兵分三路. The soldiers are split between two corners and the middle.",
      zh: "小卒分守两角与中路。",
    },
  },
  "huarong-dao": {
    family: "klotski",
    difficulty: "hard",
    length: 81,
    rules: {
      en: "横刀立马. The classic Klotski: bring Cao Cao, the red block, out past Guan Yu.",
      zh: "最经典的布局：让曹操绕过关羽，从下方出口脱身。",
    },
  },
  "so-near": {
    family: "klotski",
    difficulty: "hard",
    length: 98,
    rules: {
      en: "近在咫尺. The red block is one square from the gate, and the rest cannot let it by.",
      zh: "曹操离出口只差一格，却迟迟过不去。",
    },
  },
  swallow: {
    family: "klotski",
    difficulty: "hard",
    length: 103,
    rules: {
      en: "小燕出巢. Three bars, and very little room to turn them.",
      zh: "三员横将挡路，几乎没有回旋的余地。",
    },
  },
  "quiet-street": {
    family: "cars",
    difficulty: "easy",
    length: 4,
    rules: {
      en: "Drive the red car out past 5 others.",
      zh: "让红车从另外 5 辆车中驶出。",
    },
  },
  "school-run": {
    family: "cars",
    difficulty: "easy",
    length: 6,
    rules: {
      en: "Drive the red car out past 5 others.",
      zh: "让红车从另外 5 辆车中驶出。",
    },
  },
  delivery: {
    family: "cars",
    difficulty: "easy",
    length: 8,
    rules: {
      en: "Drive the red car out past 7 others.",
      zh: "让红车从另外 7 辆车中驶出。",
    },
  },
  "market-day": {
    family: "cars",
    difficulty: "easy",
    length: 10,
    rules: {
      en: "Drive the red car out past 9 others.",
      zh: "让红车从另外 9 辆车中驶出。",
    },
  },
  "double-parked": {
    family: "cars",
    difficulty: "medium",
    length: 13,
    rules: {
      en: "Drive the red car out past 11 others.",
      zh: "让红车从另外 11 辆车中驶出。",
    },
  },
  "loading-bay": {
    family: "cars",
    difficulty: "medium",
    length: 15,
    rules: {
      en: "Drive the red car out past 10 others.",
      zh: "让红车从另外 10 辆车中驶出。",
    },
  },
  "ferry-deck": {
    family: "cars",
    difficulty: "medium",
    length: 18,
    rules: {
      en: "Drive the red car out past 11 others.",
      zh: "让红车从另外 11 辆车中驶出。",
    },
  },
  "last-bus": {
    family: "cars",
    difficulty: "medium",
    length: 21,
    rules: {
      en: "Drive the red car out past 11 others.",
      zh: "让红车从另外 11 辆车中驶出。",
    },
  },
  "road-works": {
    family: "cars",
    difficulty: "hard",
    length: 25,
    rules: {
      en: "Drive the red car out past 12 others.",
      zh: "让红车从另外 12 辆车中驶出。",
    },
  },
  "holiday-traffic": {
    family: "cars",
    difficulty: "hard",
    length: 28,
    rules: {
      en: "Drive the red car out past 13 others.",
      zh: "让红车从另外 13 辆车中驶出。",
    },
  },
  bottleneck: {
    family: "cars",
    difficulty: "hard",
    length: 34,
    rules: {
      en: "Drive the red car out past 12 others.",
      zh: "让红车从另外 12 辆车中驶出。",
    },
  },
  standstill: {
    family: "cars",
    difficulty: "hard",
    length: 37,
    rules: {
      en: "Drive the red car out past 12 others.",
      zh: "让红车从另外 12 辆车中驶出。",
    },
  },
  gridlock: {
    family: "cars",
    difficulty: "hard",
    length: 51,
    rules: {
      en: "No 6×6 lot without walls takes more moves: a published result.",
      zh: "没有墙的 6×6 停车场里，没有比它步数更多的；这是已发表的结果。",
    },
  },
} satisfies Record<string, Facts>;
