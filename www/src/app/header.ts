import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiCircleHalfFull,
  mdiPresentationPlay,
  mdiShareVariantOutline,
  mdiTranslate,
  mdiViewGridOutline,
} from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { appWords } from "../i18n/app";
import { shareWords } from "../i18n/share";
import type { Lang } from "../i18n/table";
import { button } from "../render/controls";
import type { Gallery } from "./gallery";
import { logo } from "./logo";

interface Actions {
  readonly gallery: Gallery;
  readonly share: () => void;
  readonly present: () => void;
  readonly switchLanguage: () => void;
  readonly switchTheme: () => void;
}

/** On a phone a button with an icon shows the icon alone, and the groups wrap whole. */
export function header(
  lang: Lang,
  { gallery, share, present, switchLanguage, switchTheme }: Actions,
): TemplateResult {
  const words = appWords[lang];
  return html`<header><nav>
    <h1>${logo}<span>Fewest</span></h1>
    <div class="group pager">
      ${button({ kind: "bare", icon: mdiChevronLeft, label: words.previous, action: () => gallery.page(-1) })}
      ${button({ kind: "quiet", icon: mdiViewGridOutline, label: words.puzzles, action: () => gallery.show() })}
      ${button({ kind: "bare", icon: mdiChevronRight, label: words.next, action: () => gallery.page(1) })}
    </div>
    <div class="group end">
      ${button({ kind: "quiet", icon: mdiShareVariantOutline, label: shareWords[lang].share, action: share })}
      ${button({ kind: "quiet", icon: mdiPresentationPlay, label: shareWords[lang].present, action: present })}
      ${button({ kind: "quiet", icon: mdiTranslate, label: words.otherLanguage, action: switchLanguage })}
      ${button({ kind: "bare", icon: mdiCircleHalfFull, label: words.theme, action: switchTheme })}
    </div>
  </nav></header>`;
}
