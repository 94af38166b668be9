import { list, number, plural, table } from "../../../i18n/table";

export const orderWords = table({
  en: {
    ask: (search: string) => `${search}: in which order are the nodes taken?`,
    visited: {
      graph: "A node is expanded only once.",
      reopens: "A node is expanded again only if a cheaper path to it is found.",
      tree: "There is no visited set.",
    },
    goal: {
      late: "End with the goal.",
      early: "The search stops on generating the goal, which is left out.",
    },
    label: "Your order",
    hint: "Tap the nodes, or type their names",
    back: "Take back the last node",
    rightDetail: "That is the whole order.",
    otherwise: "Right by another convention",
    conventions: (ways: readonly string[]) =>
      `That is the order ${list(ways, "en")}. This question asks for another.`,
    ties: { alphabetical: "with alphabetical ties", oldest: "with ties going to the oldest" },
    switchedOn: {
      treeSearch: "with no visited set",
      earlyGoal: "with the goal tested when it is generated",
      noReopen: "with no node reopened",
    },
    switchedOff: {
      treeSearch: "with a visited set",
      earlyGoal: "with the goal tested when it is taken",
      noReopen: "with nodes reopened",
    },
    goalLeftOff: "with the goal left off",
    goalAdded: "with the goal written last",
    wrongAt: (step: number) => `It first goes wrong at step ${step}`,
    overlong: (count: number) => `The search has ended after ${plural(count, "node")}.`,
    slips: {
      missing: () => "The search has not ended yet.",
      taken: (name: string) => `${name} has been expanded already.`,
      unreached: (name: string) => `${name} is not in the frontier yet.`,
      waiting: (name: string) => `${name} is in the frontier, but further back.`,
    },
    waitsAt: (name: string, measure: string, value: string) =>
      `${name} is waiting, with ${measure} = ${value}.`,
    watch: "Watch the search",
  },
  zh: {
    ask: (search) => `${search}：节点按什么顺序取出？`,
    visited: {
      graph: "每个节点只扩展一次。",
      reopens: "只有找到更省的路径时，节点才会再次扩展。",
      tree: "不记录已访问的节点。",
    },
    goal: { late: "最后写上目标。", early: "一生成目标，搜索就结束；目标不用写。" },
    label: "你的顺序",
    hint: "点击节点，或输入它们的名字",
    back: "撤回最后一个节点",
    rightDetail: "这就是完整的顺序。",
    otherwise: "按另一种约定是对的",
    conventions: (ways) => `这是${list(ways, "zh")}时的顺序。本题的约定与此不同。`,
    ties: { alphabetical: "并列按字母顺序", oldest: "并列取先生成者" },
    switchedOn: { treeSearch: "不记录已访问", earlyGoal: "生成时即测目标", noReopen: "不重新打开节点" },
    switchedOff: { treeSearch: "记录已访问", earlyGoal: "取出时才测目标", noReopen: "允许重新打开节点" },
    goalLeftOff: "不写目标",
    goalAdded: "最后写上目标",
    wrongAt: (step) => `从第 ${step} 步开始出错`,
    overlong: (count) => `取出 ${number(count)} 个节点后，搜索就结束了。`,
    slips: {
      missing: () => "搜索还没有结束。",
      taken: (name) => `${name} 已经扩展过了。`,
      unreached: (name) => `${name} 还不在边界里。`,
      waiting: (name) => `${name} 在边界里，但排在后面。`,
    },
    waitsAt: (name, measure, value) => `${name} 还在等待，${measure} = ${value}。`,
    watch: "观看搜索",
  },
});
