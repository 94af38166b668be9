import { inCost, number, plural, table } from "./table";

export const answerWords = table({
  en: {
    question: "How few moves can reach the goal?",
    pathQuestion: "Which path to a goal is the shortest?",
    already: "Already solved",
    alreadyDetail: "The start is the goal.",
    proved: "proved shortest",
    unproved: "not proved shortest",
    notYet: (lowerBound: number) =>
      `not yet proved${lowerBound > 0 ? ` · at least ${number(lowerBound)}` : ""}`,
    beaten: "not the shortest",
    beatenDetail: (least: number) =>
      `The search has proved that ${plural(least, "move")} will do, and no fewer.`,
    looking: "Looking for a shorter one…",
    rests: {
      time: "Paused. A shorter one may exist.",
      interrupted: "Stopped. A shorter one may exist.",
      memory: "Memory ran out before a proof. A shorter solution may exist.",
      moves: "A shorter solution may exist.",
    },
    paused: "Paused",
    pausedDetail: "No solution has been found yet.",
    stop: "Stop",
    foundBy: (method: string) => `Searched with ${method}.`,
    findShortest: "Find the shortest",
    resume: "Keep searching",
    gap: (lowerBound: number, best: number) =>
      `The shortest solution has between ${number(lowerBound)} and ${number(best)} moves.`,
    current: "On the board: the best so far.",
    earlier: (length: number) => `On the board: an earlier one of ${number(length)}.`,
    take: (length: number) => `Show ${plural(length, "move")}`,
    shorter: "A shorter solution has been found, and can be shown.",
    impossible: "Impossible",
    counts: (piece: string, start: number, goal: number) =>
      `The counts differ for “${piece}”: ${start} in the start, ${goal} in the goal. A move never adds or removes a piece.`,
    tooFewEmpty: (start: number, goal: number) =>
      `The goal needs ${plural(goal, "empty square")}, and the board has ${start}.`,
    regions: (piece: string, start: number, goal: number) =>
      `No “${piece}” can enter or leave the marked region, which holds ${start} in the start and ${goal} in the goal.`,
    parity: (one: string, other: string) =>
      `Parity forbids it. No moves can swap just two pieces, yet this board needs one such swap, like ${one} with ${other}.`,
    full: "The board has no empty square, so no piece can move. Rub out a piece in both grids to make room.",
    stuck: {
      start: "No piece can move at the start.",
      goal: "No piece can move in the goal, so no move can lead to it either.",
    },
    exhausted: {
      start: (positions: number) =>
        `The search tried all ${plural(positions, "position")} that the start can reach, and the goal is not among them.`,
      goal: (positions: number) =>
        `The search tried all ${plural(positions, "position")} that can reach the goal, and the start is not among them.`,
    },
    pieceOn: (piece: string, cell: string) => `${piece} on ${cell}`,
    removed: (pieces: string, count: number) =>
      count === 1
        ? `The marked piece, ${pieces}, cannot get to its place in the goal, even with every other piece taken off the board.`
        : `The marked pieces, ${pieces}, cannot ${count === 2 ? "both" : "all"} get to their places in the goal. They are in each other's way, even with no other piece on the board.`,
    alike: (pieces: string, count: number) =>
      count === 1
        ? `The marked piece, ${pieces}, cannot get to its place in the goal. The others are in its way, and would be even if it did not matter which of them ended where.`
        : `The marked pieces, ${pieces}, cannot ${count === 2 ? "both" : "all"} get to their places in the goal. The pieces are in each other's way, and would be even if it did not matter which of the rest ended where.`,
    stopped: "Stopped",
    limits: {
      time: "The time limit ran out before the proof was complete.",
      memory: "The memory limit was reached before the proof was complete.",
      moves: "No solution lies within the move limit.",
      interrupted: "The search was stopped before the proof was complete.",
    },
    cancelled: "The search was cancelled.",
    expanded: {
      position: (count: number) => plural(count, "position"),
      node: (count: number) => plural(count, "node"),
    },
    pushes: (count: number) => `${number(count)} ${count === 1 ? "push" : "pushes"}`,
    effort: (expanded: string, milliseconds: number) =>
      `${expanded} expanded in ${milliseconds < 1 ? "under 1" : number(Math.round(milliseconds))} ms`,
    unsearched: {
      atlas: "Looked up in a table of every position's distance from the goal.",
      matching: "No search was needed: the best pairing of pieces with homes gives the length.",
      "greedy-pairing": "No search was made: each piece went to the nearest free home.",
      bound: "No search was needed: the first solution found meets the lower bound.",
    },
    judges: {
      knights: (verdict: string, length: number) =>
        `The contest judge gives up past 15 moves and would print ${verdict}. The true length is ${length}.`,
      uva10422: (verdict: string, length: number) =>
        `UVa 10422 gives up past 10 moves and would print “${verdict}” The true length is ${length}.`,
    },
    counting: "What counts as one move?",
    countings: { step: "One square", rook: "A straight slide", glide: "Any slide" },
    better: (amount: string) => `The shortest takes ${amount}.`,
    routes: { found: "found", best: "shortest" },
    moveList: "Moves",
    made: (index: number, count: number, move: string) => `Move ${index} of ${count}: ${move}`,
    edgeList: "Edges of the path",
    followed: (index: number, count: number, edge: string) => `Edge ${index} of ${count}: ${edge}`,
  },
  zh: {
    question: "最少几步能到达目标？",
    pathQuestion: "哪条通往目标的路径最短？",
    already: "已经完成",
    alreadyDetail: "初始局面就是目标局面。",
    proved: "已证明最短",
    unproved: "未证明最短",
    notYet: (lowerBound) => `尚未证明${lowerBound > 0 ? ` · 至少 ${number(lowerBound)} 步` : ""}`,
    beaten: "不是最短解",
    beatenDetail: (least) => `搜索已证明最少需要 ${number(least)} 步。`,
    looking: "正在寻找更短的解…",
    rests: {
      time: "已暂停。可能还有更短的解。",
      interrupted: "已停止。可能还有更短的解。",
      memory: "证明完成之前，内存已达上限。可能还有更短的解。",
      moves: "可能还有更短的解。",
    },
    paused: "已暂停",
    pausedDetail: "还没有找到解。",
    stop: "停止",
    foundBy: (method) => `所用算法：${method}。`,
    findShortest: "求最短解",
    resume: "继续搜索",
    gap: (lowerBound, best) => `最短解在 ${number(lowerBound)} 步到 ${number(best)} 步之间。`,
    current: "棋盘上是目前最好的解。",
    earlier: (length) => `棋盘上是先前的 ${number(length)} 步解。`,
    take: (length) => `改看 ${number(length)} 步解`,
    shorter: "找到了更短的解，可以改看它。",
    impossible: "无解",
    counts: (piece, start, goal) =>
      `“${piece}”的数量不同：初始有 ${start} 个，目标有 ${goal} 个。移动不会增加或减少棋子。`,
    tooFewEmpty: (start, goal) => `目标需要 ${goal} 个空格，而棋盘上只有 ${start} 个。`,
    regions: (piece, start, goal) =>
      `“${piece}”无法进出标出的区域，而该区域初始有 ${start} 个，目标有 ${goal} 个。`,
    parity: (one, other) =>
      `奇偶性不允许。无论怎么走都不能只交换两枚棋子，而这个棋盘正好需要这样一次交换，比如 ${one} 与 ${other}。`,
    full: "棋盘上没有空格，任何棋子都无法移动。在初始和目标中各擦去一枚棋子，就能腾出位置。",
    stuck: {
      start: "初始局面中没有棋子可以移动。",
      goal: "目标局面中没有棋子可以移动，所以也没有哪一步能走到它。",
    },
    exhausted: {
      start: (positions) => `搜索已穷尽从初始局面能到达的全部 ${number(positions)} 个局面，其中没有目标。`,
      goal: (positions) => `搜索已穷尽能到达目标的全部 ${number(positions)} 个局面，其中没有初始局面。`,
    },
    pieceOn: (piece, cell) => `${cell} 的${piece}`,
    removed: (pieces, count) =>
      count === 1
        ? `即使拿走其他所有棋子，标出的棋子（${pieces}）也到不了它在目标中的位置。`
        : `标出的棋子（${pieces}）无法都到达各自在目标中的位置：即使棋盘上没有别的棋子，它们也会互相挡路。`,
    alike: (pieces, count) =>
      `标出的棋子（${pieces}）${count === 1 ? "到不了它" : "无法都到达各自"}在目标中的位置：即使其他棋子可以不分彼此，棋子之间也让不开路。`,
    stopped: "已停止",
    limits: {
      time: "证明完成之前，时间已用完。",
      memory: "证明完成之前，内存已达上限。",
      moves: "在步数限制之内没有解。",
      interrupted: "证明完成之前，搜索已停止。",
    },
    cancelled: "搜索已取消。",
    expanded: { position: (count) => `${number(count)} 个局面`, node: (count) => `${number(count)} 个节点` },
    pushes: (count) => `推 ${number(count)} 次`,
    effort: (expanded, milliseconds) =>
      `扩展了 ${expanded}，用时${milliseconds < 1 ? "不到 1" : ` ${number(Math.round(milliseconds))}`} 毫秒`,
    unsearched: {
      atlas: "查表得出：表中有每个局面到目标的距离。",
      matching: "无需搜索：棋子与目标格的最优配对直接给出了步数。",
      "greedy-pairing": "没有搜索：每个棋子都走向最近的空目标格。",
      bound: "无需搜索：最先找到的解已达到下界。",
    },
    judges: {
      knights: (verdict, length) => `原题超过 15 步即放弃，会输出 ${verdict}。真正的最少步数是 ${length}。`,
      uva10422: (verdict, length) =>
        `UVa 10422 超过 10 步即放弃，会输出“${verdict}”。真正的最少步数是 ${length}。`,
    },
    counting: "怎样算一步？",
    countings: { step: "移动一格", rook: "直线滑动", glide: "连续滑动" },
    better: (amount) => `最短解只要 ${amount}。`,
    routes: { found: "找到的路线", best: "最短路线" },
    moveList: "走法",
    made: (index, count, move) => `第 ${index} 步，共 ${count} 步：${move}`,
    edgeList: "路径上的边",
    followed: (index, count, edge) => `第 ${index} 条边，共 ${count} 条：${edge}`,
  },
});

export const answerWordsOn = inCost(answerWords, {
  en: {
    question: "How cheaply can the goal be reached?",
    pathQuestion: "Which path to a goal is the cheapest?",
    proved: "proved cheapest",
    unproved: "not proved cheapest",
    notYet: (lowerBound) => `not yet proved${lowerBound > 0 ? ` · cost at least ${number(lowerBound)}` : ""}`,
    beaten: "not the cheapest",
    beatenDetail: (least) => `The search has proved that cost ${number(least)} will do, and no less.`,
    looking: "Looking for a cheaper one…",
    rests: {
      time: "Paused. A cheaper one may exist.",
      interrupted: "Stopped. A cheaper one may exist.",
      memory: "Memory ran out before a proof. A cheaper solution may exist.",
      moves: "A cheaper solution may exist.",
    },
    findShortest: "Find the cheapest",
    gap: (lowerBound, best) =>
      `The cheapest solution costs between ${number(lowerBound)} and ${number(best)}.`,
    earlier: (cost) => `On the board: an earlier one, of cost ${number(cost)}.`,
    take: (cost) => `Show cost ${number(cost)}`,
    shorter: "A cheaper solution has been found, and can be shown.",
    better: (amount) => `The cheapest has ${amount}.`,
    routes: { found: "found", best: "cheapest" },
  },
  zh: {
    question: "到达目标的最小代价是多少？",
    pathQuestion: "哪条通往目标的路径代价最小？",
    proved: "已证明代价最小",
    unproved: "未证明代价最小",
    notYet: (lowerBound) => `尚未证明${lowerBound > 0 ? ` · 代价至少 ${number(lowerBound)}` : ""}`,
    beaten: "不是代价最小的解",
    beatenDetail: (least) => `搜索已证明最小代价是 ${number(least)}。`,
    looking: "正在寻找代价更小的解…",
    rests: {
      time: "已暂停。可能还有代价更小的解。",
      interrupted: "已停止。可能还有代价更小的解。",
      memory: "证明完成之前，内存已达上限。可能还有代价更小的解。",
      moves: "可能还有代价更小的解。",
    },
    findShortest: "求代价最小的解",
    gap: (lowerBound, best) => `最小代价在 ${number(lowerBound)} 到 ${number(best)} 之间。`,
    earlier: (cost) => `棋盘上是先前的解，代价 ${number(cost)}。`,
    take: (cost) => `改看代价 ${number(cost)} 的解`,
    shorter: "找到了代价更小的解，可以改看它。",
    better: (amount) => `最省的解：${amount}。`,
    routes: { found: "找到的路线", best: "最省的路线" },
  },
});
