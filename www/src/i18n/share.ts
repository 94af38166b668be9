import { type Lang, table } from "./table";

export const shareWords = table({
  en: {
    share: "Share",
    tabs: { link: "Link", embed: "Embed", export: "Export" },
    link: "Link",
    linkHint: "opens this board at this step",
    challenge: "Challenge link",
    challengeHint: "to play, with the answer hidden",
    codes: { link: "This step", challenge: "Challenge" },
    qr: "QR code",
    tooLong: "This link is too long for a QR code.",
    copy: "Copy",
    copied: "Copied",
    element: "Live board",
    elementHint: "for a page, a Markdown site or a slide that allows scripts",
    frame: "Frame",
    frameHint: "for a course site that strips scripts",
    image: "Picture with a link",
    imageHint: "for anywhere; upload the picture beside your page",
    private:
      "Fewest is running on this computer, so other people can't open these links. Send them the single HTML file under Export, or put the dist folder on any web host and enter its address here.",
    published: "Where Fewest is published",
    present: "Present",
    previous: "Previous",
    next: "Next",
    leave: "Stop presenting",
    damaged: "This link is damaged or was cut off, so it was not opened. Ask for the whole link.",
    later: (version: string) => `This link has format ${version}, which needs a later release of Fewest.`,
  },
  zh: {
    share: "分享",
    tabs: { link: "链接", embed: "嵌入", export: "导出" },
    link: "链接",
    linkHint: "打开此棋盘的这一步",
    challenge: "挑战链接",
    challengeHint: "供对方试玩，答案隐藏",
    codes: { link: "这一步", challenge: "挑战" },
    qr: "二维码",
    tooLong: "链接太长，无法生成二维码。",
    copy: "复制",
    copied: "已复制",
    element: "可交互的棋盘",
    elementHint: "用于允许脚本的网页、Markdown 站点或幻灯片",
    frame: "内嵌框架",
    frameHint: "用于会过滤脚本的课程网站",
    image: "带链接的图片",
    imageHint: "随处可用；请把图片上传到页面旁",
    private:
      "Fewest 正在本机运行，别人打不开这些链接。可以把“导出”中的单个 HTML 文件发给他们，或者把 dist 文件夹放到任意网站上，并在这里填入其网址。",
    published: "Fewest 的发布网址",
    present: "演示",
    previous: "上一个",
    next: "下一个",
    leave: "退出演示",
    damaged: "此链接已损坏或被截断，因此没有打开。请向对方索取完整的链接。",
    later: (version) => `此链接的格式为 ${version}，需要更新版本的 Fewest。`,
  },
});

export function linkTrouble({ version }: { readonly version?: string | undefined }, lang: Lang): string {
  return version ? shareWords[lang].later(version) : shareWords[lang].damaged;
}
