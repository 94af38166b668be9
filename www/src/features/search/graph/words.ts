import { list, number, plural, table } from "../../../i18n/table";

export const graphSearchWords = table({
  en: {
    ready: (start: string) => `The frontier begins with ${start} alone. Step forward to expand it.`,
    expand: (name: string, reason: string) => `Expand ${name}: ${reason}.`,
    take: (name: string, reason: string) => `Take ${name}: ${reason}.`,
    at: (name: string, test: string) => `At ${name}: ${test.charAt(0).toLowerCase()}${test.slice(1)}`,
    front: "it is first in the queue",
    side: (fromGoal: boolean) => `it is next on the ${fromGoal ? "goal" : "start"}'s side`,
    deepest: "it is the deepest",
    lowest: (measure: string, value: string) => `its ${measure}, ${value}, is the lowest`,
    tie: {
      alphabetical: (rival: string) => `It ties with ${rival}, and is first by name.`,
      oldest: (rival: string) => `It ties with ${rival}, and has waited longer.`,
    },
    joins: (names: readonly string[]) =>
      `${list(names, "en")} ${names.length === 1 ? "joins" : "join"} the frontier.`,
    cheaper: (names: readonly string[]) => `A cheaper path replaces the old one to ${list(names, "en")}.`,
    reopened: (names: readonly string[]) => `A cheaper path reopens ${list(names, "en")}.`,
    joinsAtCost: (name: string, cost: string) => `${name} joins the frontier, at a cost of ${cost}.`,
    tooLate: (names: readonly string[]) =>
      `A cheaper path to ${list(names, "en")} comes too late, and is dropped.`,
    others: (count: number) => plural(count, "other"),
    nothingJoins: "Nothing joins the frontier.",
    news: { new: "new", cheaper: "cheaper", reopened: "reopened", replaced: "replaced" },
    frontier: "Frontier, next first",
    empty: "empty",
    via: "via",
    more: (count: number) => `and ${number(count)} more`,
    expanded: "Expanded",
    wasExpanded: "expanded",
    goal: "the goal",
    current: "just taken",
    tooLarge: "The search tree has grown too large to draw.",
    /** These take the place of a search's usual sentences, which speak of moves. */
    ofEdges: {
      within: (sum: string, bound: string) => `${sum} ≤ ${bound}: follow its edges.`,
      belowLimit: (depth: number, bound: string) =>
        `Depth ${depth} is under the limit of ${bound}: follow its edges.`,
      generatesGoal: (amount: string) =>
        `One of its edges reaches the goal, so the search stops early: ${amount}.`,
      met: (sum: string, length: number) =>
        `The two sides meet: ${sum} ${length === 1 ? "edge" : "edges"}. They shared nothing a layer earlier, so this is shortest.`,
      metBlindToCost: (amount: string) =>
        `The two sides meet: ${amount}. This search counts edges, and ignores their costs.`,
      blindToCost: (amount: string) =>
        `This is the goal: ${amount}. This search counts edges, and ignores their costs.`,
    },
  },
  zh: {
    ready: (start) => `边界里起初只有 ${start}。前进一步，扩展它。`,
    expand: (name, reason) => `扩展 ${name}：${reason}。`,
    take: (name, reason) => `取出 ${name}：${reason}。`,
    at: (name, test) => `在 ${name}：${test}`,
    front: "它排在队首",
    side: (fromGoal) => `它是${fromGoal ? "目标" : "起点"}一侧的下一个`,
    deepest: "它最深",
    lowest: (measure, value) => `它的 ${measure} 最小，为 ${value}`,
    tie: {
      alphabetical: (rival) => `它与 ${rival} 并列，但名字在前。`,
      oldest: (rival) => `它与 ${rival} 并列，但生成得更早。`,
    },
    joins: (names) => `${list(names, "zh")} 加入边界。`,
    cheaper: (names) => `到 ${list(names, "zh")} 的旧路径被更省的路径替换。`,
    reopened: (names) => `更省的路径重新打开了 ${list(names, "zh")}。`,
    joinsAtCost: (name, cost) => `${name} 加入边界，代价为 ${cost}。`,
    tooLate: (names) => `到 ${list(names, "zh")} 的更省路径来得太晚，被丢弃了。`,
    others: (count) => `另外 ${number(count)} 个`,
    nothingJoins: "没有节点加入边界。",
    news: { new: "新", cheaper: "更省", reopened: "重新打开", replaced: "已替换" },
    frontier: "边界，按取出顺序",
    empty: "空",
    via: "经",
    more: (count) => `还有 ${number(count)} 个`,
    expanded: "已扩展",
    wasExpanded: "已扩展",
    goal: "目标",
    current: "刚取出",
    tooLarge: "搜索树太大，画不下了。",
    ofEdges: {
      within: (sum, bound) => `${sum} ≤ ${bound}：沿它的各条边往下走。`,
      belowLimit: (depth, bound) => `深度 ${depth} 小于上限 ${bound}：沿它的各条边往下走。`,
      generatesGoal: (amount) => `它的一条边通向目标，搜索提前结束：${amount}。`,
      met: (sum) => `两侧相遇：${sum} 条边。上一层时两侧还没有交集，所以这就是最短的。`,
      metBlindToCost: (amount) => `两侧相遇：${amount}。这种搜索只数边数，不考虑代价。`,
      blindToCost: (amount) => `到达目标：${amount}。这种搜索只数边数，不考虑代价。`,
    },
  },
});
