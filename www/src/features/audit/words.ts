import { inCost, number, plural, table } from "../../i18n/table";

export const auditWords = table({
  en: {
    name: "Check a heuristic",
    working: (count: number) => `Checking states${count > 0 ? `: ${number(count)} so far` : ""}`,
    cancelled: "Cancelled before any verdict.",
    again: "Check again",
    whole: (count: number) => `The whole space: ${plural(count, "state")} can reach the goal.`,
    sample: (radius: number, count: number) =>
      `A sample of ${number(count)}: every state within ${plural(radius, "move")} of the goal, and some from each layer beyond.`,
    near: (radius: number, count: number) =>
      `A sample of ${number(count)}: every state within ${plural(radius, "move")} of the goal. The space is too large to go further.`,
    plot: "h against the true distance",
    distance: "true distance to the goal",
    estimate: "estimate h",
    diagonal: "h = distance",
    share: "area: share of that distance",
    over: "overestimate",
    sampled: "sampled →",
    point: (distance: number, h: number, count: number) =>
      `Distance ${distance}, h = ${h}: ${plural(count, "state")}`,
    overestimate: {
      proved: "Admissible",
      unproved: "Admissible so far",
      refuted: "Not admissible",
      meaning: "The rule: h never exceeds the true distance.",
    },
    inconsistency: {
      proved: "Consistent",
      unproved: "Consistent so far",
      refuted: "Not consistent",
      meaning: "The rule: a move lowers h by at most 1.",
    },
    proved: (count: number) => `Proved over all ${plural(count, "state")}.`,
    unproved: (count: number) => `No violation in a sample of ${number(count)}: not a proof.`,
    here: "Here",
    at: (cell: string) => `At ${cell}`,
    exceeds: (where: string, h: number, distance: number) =>
      `${where} h = ${h}, but the goal is ${plural(distance, "move")} away.`,
    falls: (where: string, move: string, h: number, after: number, distance: number) =>
      `${where}, ${plural(distance, "move")} from the goal, ${move} takes h from ${h} to ${after}.`,
    against: "Lay over it",
    noRival: "nothing",
    dominance: "Dominance",
    dominanceRule:
      "One heuristic dominates another if it is never lower, and somewhere higher. That makes it better only if it is admissible.",
    dominates: (one: string, other: string, isProved: boolean) =>
      `${one} dominates ${other}${isProved ? "" : " so far"}`,
    leadsOn: (count: number, all: number, isProved: boolean) =>
      `It is higher on ${number(count)} of ${isProved ? `all ${plural(all, "state")}.` : `a sample of ${number(all)}: not a proof.`}`,
    butOverestimates: (dominates: string) => `${dominates}, but is not admissible`,
    alike: (isProved: boolean) => `They are equal${isProved ? "" : " so far"}`,
    sameOn: (all: number, isProved: boolean) =>
      `They agree on ${isProved ? `all ${plural(all, "state")}.` : `a sample of ${number(all)}: not a proof.`}`,
    neither: "Neither dominates",
    eachLeads: (one: string, first: number, other: string, second: number) =>
      `${one} is higher on ${plural(first, "state")}, and ${other} on ${number(second)}.`,
    alone: (name: string) => `${name}, on its own`,
    counterexample: "Counterexample",
    load: "Load this board",
    loaded: "Loaded",
  },
  zh: {
    name: "检验启发函数",
    working: (count) => `正在检验状态${count > 0 ? `：已看过 ${number(count)} 个` : ""}`,
    cancelled: "已取消，尚无结论。",
    again: "重新检验",
    whole: (count) => `整个状态空间：共有 ${number(count)} 个状态能到达目标。`,
    sample: (radius, count) =>
      `抽样 ${number(count)} 个：距目标 ${radius} 步以内的全部状态，以及更远各层的部分状态。`,
    near: (radius, count) =>
      `抽样 ${number(count)} 个：距目标 ${radius} 步以内的全部状态。状态空间太大，无法检验更远的状态。`,
    plot: "h 与真实距离的对比",
    distance: "到目标的真实距离",
    estimate: "估价 h",
    diagonal: "h = 距离",
    share: "面积：在该距离中的占比",
    over: "高估",
    sampled: "抽样 →",
    point: (distance, h, count) => `距离 ${distance}，h = ${h}：${number(count)} 个状态`,
    overestimate: {
      proved: "可采纳",
      unproved: "暂未发现高估",
      refuted: "不可采纳",
      meaning: "条件：h 从不超过真实距离。",
    },
    inconsistency: {
      proved: "一致",
      unproved: "暂未发现不一致",
      refuted: "不一致",
      meaning: "条件：每走一步，h 至多下降 1。",
    },
    proved: (count) => `已对全部 ${number(count)} 个状态证明。`,
    unproved: (count) => `${number(count)} 个样本中没有反例，但这不是证明。`,
    here: "此状态",
    at: (cell) => `${cell} 处`,
    exceeds: (where, h, distance) => `${where} h = ${h}，但距目标只有 ${distance} 步。`,
    falls: (where, move, h, after, distance) =>
      `${where}距目标 ${distance} 步，走 ${move} 使 h 从 ${h} 降到 ${after}。`,
    against: "叠加对比",
    noRival: "无",
    dominance: "占优关系",
    dominanceRule:
      "一个启发函数处处不低于另一个，且至少有一处更高，就说它占优。只有同时可采纳，占优才意味着更好。",
    dominates: (one, other, isProved) => `${one}${isProved ? "" : "暂时"}占优于${other}`,
    leadsOn: (count, all, isProved) =>
      `在${isProved ? "全部" : "抽样的"} ${number(all)} 个状态中，它在 ${number(count)} 个上更高${isProved ? "" : "，但这不是证明"}。`,
    butOverestimates: (dominates) => `${dominates}，但不可采纳`,
    alike: (isProved) => (isProved ? "两者相等" : "两者暂时相等"),
    sameOn: (all, isProved) =>
      `两者在${isProved ? "全部" : "抽样的"} ${number(all)} 个状态上都相同${isProved ? "" : "，但这不是证明"}。`,
    neither: "互不占优",
    eachLeads: (one, first, other, second) =>
      `${one}在 ${number(first)} 个状态上更高，${other}在 ${number(second)} 个上更高。`,
    alone: (name) => `单看${name}`,
    counterexample: "反例",
    load: "载入此状态",
    loaded: "已载入",
  },
});

export const auditWordsOn = inCost(auditWords, {
  en: {
    sample: (radius, count) =>
      `A sample of ${number(count)}: every state within cost ${number(radius)} of the goal, and some beyond.`,
    near: (radius, count) =>
      `A sample of ${number(count)}: every state within cost ${number(radius)} of the goal. The space is too large to go further.`,
    plot: "h against the true cost",
    distance: "true cost to the goal",
    diagonal: "h = cost",
    share: "area: share of that cost",
    point: (cost, h, count) => `Cost ${cost}, h = ${h}: ${plural(count, "state")}`,
    overestimate: { ...auditWords.en.overestimate, meaning: "The rule: h never exceeds the true cost." },
    inconsistency: {
      ...auditWords.en.inconsistency,
      meaning: "The rule: a move lowers h by at most its cost.",
    },
    exceeds: (where, h, cost) => `${where} h = ${h}, but reaching the goal costs ${cost}.`,
    falls: (where, move, h, after, cost) =>
      `${where}, at cost ${cost} from the goal, ${move} takes h from ${h} to ${after}.`,
  },
  zh: {
    sample: (radius, count) =>
      `抽样 ${number(count)} 个：到目标代价不超过 ${radius} 的全部状态，以及更远的部分状态。`,
    near: (radius, count) =>
      `抽样 ${number(count)} 个：到目标代价不超过 ${radius} 的全部状态。状态空间太大，无法检验更远的状态。`,
    plot: "h 与真实代价的对比",
    distance: "到目标的真实代价",
    diagonal: "h = 代价",
    share: "面积：在该代价中的占比",
    point: (cost, h, count) => `代价 ${cost}，h = ${h}：${number(count)} 个状态`,
    overestimate: { ...auditWords.zh.overestimate, meaning: "条件：h 从不超过真实代价。" },
    inconsistency: {
      ...auditWords.zh.inconsistency,
      meaning: "条件：每走一步，h 的下降不超过这一步的代价。",
    },
    exceeds: (where, h, cost) => `${where} h = ${h}，但到目标的代价只有 ${cost}。`,
    falls: (where, move, h, after, cost) =>
      `${where}到目标的代价为 ${cost}，走 ${move} 使 h 从 ${h} 降到 ${after}。`,
  },
});
