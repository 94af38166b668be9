import { table } from "../i18n/table";

export const embedWords = table({
  en: {
    open: "Open in full",
    unknown: (name: string, value: string, known: readonly string[]) =>
      `${name}="${value}" is not understood. It can be: ${known.join(", ")}.`,
    malformed: (name: string, value: string, example: string) =>
      `${name}="${value}" is not understood. Write it like ${name}="${example}".`,
    noPicture: (name: string, value: string) =>
      `This figure can’t show ${name}="${value}". Leave out “figure” to get it.`,
    linkOnly: (name: string, value: string) =>
      `${name}="${value}" needs the app, and has no effect here. Embed the app as a frame, which its Share dialog writes.`,
    isFigure: (view: string, figure: string) =>
      `view="${view}" has no effect here. Write figure="${figure}".`,
    lacksEnds: "This graph needs a start and a goal.",
    finish: "Finish it in Draw",
    raceIsFigure: '“race” has no effect here. Write figure="compare" beside it.',
    notInRace: (name: string, value: string) =>
      `${name}="${value}" has no effect on this figure. Name its searches like race="bfs,astar.manhattan".`,
    groupInFrame: "“group” has no effect in a frame. Use the script, and give the attribute to each figure.",
  },
  zh: {
    open: "完整打开",
    unknown: (name, value, known) => `无法识别 ${name}="${value}"。可用的值：${known.join("、")}。`,
    malformed: (name, value, example) => `无法识别 ${name}="${value}"。请写成 ${name}="${example}" 的形式。`,
    noPicture: (name, value) => `这幅图无法显示 ${name}="${value}"。去掉 figure 即可显示。`,
    linkOnly: (name, value) =>
      `${name}="${value}" 需要完整的应用，在这里不起作用。请改用内嵌框架，应用的“分享”对话框会生成代码。`,
    isFigure: (view, figure) => `view="${view}" 在这里不起作用。请写成 figure="${figure}"。`,
    lacksEnds: "这个图还需要起点和目标。",
    finish: "去“绘制”里补全",
    raceIsFigure: 'race 在这里不起作用。请同时写上 figure="compare"。',
    notInRace: (name, value) =>
      `${name}="${value}" 对这幅图不起作用。请用 race="bfs,astar.manhattan" 的形式列出搜索。`,
    groupInFrame: "group 在内嵌框架中不起作用。请改用脚本，并给每幅图加上这个属性。",
  },
});
