import { number, plural, table } from "./table";

export const answerWords = table({
  en: {
    question: "How few moves can reach the goal?",
    already: "Already solved",
    alreadyDetail: "The start is the goal.",
    proved: "proved shortest",
    unproved: "not proved shortest",
    impossible: "Impossible",
    counts: (piece: string, start: number, goal: number) =>
      `The counts differ for “${piece}”: ${start} in the start, ${goal} in the goal. A move never adds or removes a piece.`,
    regions: (piece: string, start: number, goal: number) =>
      `No “${piece}” can enter or leave the marked region, which holds ${start} in the start and ${goal} in the goal.`,
    parity: (one: string, other: string) =>
      `Parity forbids it. No moves can swap just two pieces, yet this board needs one such swap, like ${one} with ${other}.`,
    exhausted: (positions: number) =>
      `The search tried all ${plural(positions, "position")} that one end can reach, and none is the other end.`,
    stopped: "Stopped",
    limits: {
      time: "The time limit ran out before the proof was complete.",
      memory: "The memory limit was reached before the proof was complete.",
      moves: "No solution lies within the move limit.",
    },
    cancelled: "The search was cancelled.",
    effort: (expanded: number, milliseconds: number) =>
      `${plural(expanded, "position")} expanded in ${milliseconds < 1 ? "under 1" : number(Math.round(milliseconds))} ms`,
    judge: (verdict: string, length: number) =>
      `The contest judge gives up past 15 moves and would print ${verdict}. The true length is ${length}.`,
    moveList: "Moves",
    made: (index: number, count: number, move: string) => `Move ${index} of ${count}: ${move}`,
  },
  zh: {
    question: "最少几步能到达目标？",
    already: "已经完成",
    alreadyDetail: "初始局面就是目标局面。",
    proved: "已证明最短",
    unproved: "未证明最短",
    impossible: "无解",
    counts: (piece, start, goal) =>
      `“${piece}”的数量不同：初始有 ${start} 个，目标有 ${goal} 个。移动不会增加或减少棋子。`,
    regions: (piece, start, goal) =>
      `“${piece}”无法进出标出的区域，而该区域初始有 ${start} 个，目标有 ${goal} 个。`,
    parity: (one, other) =>
      `奇偶性不允许。无论怎么走都不能只交换两枚棋子，而这个棋盘正好需要这样一次交换，比如 ${one} 与 ${other}。`,
    exhausted: (positions) => `搜索已穷尽从一端能到达的全部 ${number(positions)} 个局面，其中没有另一端。`,
    stopped: "已停止",
    limits: {
      time: "证明完成之前，时间已用完。",
      memory: "证明完成之前，内存已达上限。",
      moves: "在步数限制之内没有解。",
    },
    cancelled: "搜索已取消。",
    effort: (expanded, milliseconds) =>
      `扩展了 ${number(expanded)} 个局面，用时${milliseconds < 1 ? "不到 1" : ` ${number(Math.round(milliseconds))}`} 毫秒`,
    judge: (verdict, length) => `原题超过 15 步即放弃，会输出 ${verdict}。真正的最少步数是 ${length}。`,
    moveList: "走法",
    made: (index, count, move) => `第 ${index} 步，共 ${count} 步：${move}`,
  },
});
