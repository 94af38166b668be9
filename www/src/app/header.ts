import {
  mdiArrowLeft,
  mdiBookOpenOutline,
  mdiChevronLeft,
  mdiChevronRight,
  mdiCircleHalfFull,
  mdiClipboardTextOutline,
  mdiPresentationPlay,
  mdiShareVariantOutline,
  mdiTranslate,
  mdiViewGridOutline,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Lang } from "../i18n/table";
import { button } from "../ui/controls";
import { lessonWords } from "./lessons/words";
import { logo } from "./logo";
import type { Delta } from "./present/slides";
import { shareWords } from "./share/words";
import { homeworkWords } from "./teach/words";
import { appWords } from "./words";

type Action = (() => void) | undefined;

/** An action that is absent has no button. */
interface Actions {
  readonly pager: { show(): void; turn(delta: Delta): void } | undefined;
  readonly back: Action;
  readonly lessons: Action;
  readonly homework: Action;
  readonly share: Action;
  readonly present: Action;
  readonly switchLanguage: Action;
  readonly switchTheme: () => void;
}

/** On a phone a button with an icon shows the icon alone, and the groups wrap whole. */
export function header(lang: Lang, { pager, switchTheme, ...actions }: Actions): TemplateResult {
  const words = appWords[lang];
  const item = (icon: string, label: string, action: Action): TemplateResult | typeof nothing =>
    action ? button({ kind: "quiet", icon, label, hint: label, action }) : nothing;
  return html`<header><nav>
    <h1>${logo}<span>Fewest</span></h1>
    ${
      pager
        ? html`<div class="group pager">
          ${button({ kind: "bare", icon: mdiChevronLeft, label: words.previous, action: () => pager.turn(-1) })}
          ${item(mdiViewGridOutline, words.puzzles, () => pager.show())}
          ${button({ kind: "bare", icon: mdiChevronRight, label: words.next, action: () => pager.turn(1) })}
        </div>`
        : item(mdiArrowLeft, lessonWords[lang].back, actions.back)
    }
    <div class="group">
      ${item(mdiBookOpenOutline, lessonWords[lang].lessons, actions.lessons)}
      ${item(mdiClipboardTextOutline, homeworkWords[lang].homework, actions.homework)}
    </div>
    <div class="group end">
      ${item(mdiShareVariantOutline, shareWords[lang].share, actions.share)}
      ${item(mdiPresentationPlay, shareWords[lang].present, actions.present)}
      ${item(mdiTranslate, words.otherLanguage, actions.switchLanguage)}
      ${button({ kind: "bare", icon: mdiCircleHalfFull, label: words.theme, action: switchTheme })}
    </div>
  </nav></header>`;
}
