import { html } from "lit";
import type { Lang } from "../../i18n/table";
import { givenTitle } from "../../kinds/heading";
import type { Picture } from "../../ui/picture/picture";
import { searchWords } from "../strategy/words";
import { auditCards } from "./cards";
import type { Finding } from "./job";
import { plot } from "./plot";
import { auditWords } from "./words";

/** The plot of an audit, beside what it found. */
export function auditPicture(finding: Finding, lang: Lang): Picture {
  const { board, heuristic, audit, overlay } = finding;
  return {
    title: givenTitle(board, lang),
    subtitle: `${auditWords[lang].name} · ${searchWords[lang].heuristics[heuristic]}`,
    body: html`<div class="audit">
      <div class="audit-main">${plot(audit, board, lang, overlay)}</div>
      <div class="audit-side">${auditCards(finding, lang)}</div>
    </div>`,
    lang,
  };
}
