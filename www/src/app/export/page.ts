import { type Link, writeLink } from "../../core/link";
import type { Lang } from "../../i18n/table";
import { escapeMarkup } from "../../ui/markup";

/** The build wraps the whole of app.js in this function, whose text is therefore the app. */
declare const fewestApp: () => void;

/** One file that shows a link with no server and no network. */
export function pageOf(link: Link, title: string, lang: Lang): Blob {
  const hash = writeLink({ ...link, keys: { ...link.keys, lang, embed: "1" } });
  // These would end or derail an inline script. They occur only in literals, where an escape means the same.
  const script = `${fewestApp}`.replace(/<(?=\/script)/gi, "<\\").replace(/<!(?=--)/g, "<\\x21");
  const lines = [
    "<!doctype html>",
    `<html lang="${lang}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">',
    `<title>${escapeMarkup(title)}</title></head>`,
    `<body style="margin:0" data-link="${escapeMarkup(hash)}">`,
    `<script>(${script})()</script></body></html>\n`,
  ];
  return new Blob([lines.join("\n")], { type: "text/html;charset=utf-8" });
}
