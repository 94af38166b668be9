import { html, type TemplateResult } from "lit";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { button } from "../ui/controls";

export function keyList(lang: Lang, close: () => void): TemplateResult {
  const words = commonWords[lang];
  const rows: [string[], string][] = [
    [[words.space], words.keyList.play],
    [["←", "→", "PageUp", "PageDown"], words.keyList.step],
    [["Home", "End"], words.keyList.jump],
    [["←", "↑", "↓", "→"], words.keyList.cursor],
    [["←", "↑", "↓", "→"], words.keyList.walk],
    [["↓", "↑"], words.keyList.routes],
    [["Enter", words.space], words.keyList.choose],
    [["Shift+→"], words.keyList.drag],
    [["A", "7", "#", "?", "Delete"], words.keyList.type],
    [["Ctrl+Z", "Ctrl+Y"], words.keyList.undo],
    [["?"], words.keyList.help],
  ];
  return html`<div class="key-list" role="group" aria-label=${words.keys}>
    <p class="title">${words.keys}</p>
    <dl>${rows.map(([keys, action]) => html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${action}</dd>`)}</dl>
    ${button({ label: words.close, action: close })}
  </div>`;
}
