import {
  mdiArrowLeft,
  mdiChevronLeft,
  mdiChevronRight,
  mdiCircleHalfFull,
  mdiClipboardTextOutline,
  mdiDotsHorizontal,
  mdiHelpCircleOutline,
  mdiPresentationPlay,
  mdiTranslate,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Delta } from "../core/playhead/group";
import type { Lang } from "../i18n/table";
import { type Button, button, type Content } from "../ui/controls";
import { closeAfterChoice, namedMenu } from "../ui/menu";
import { menuGroup } from "../ui/menu-group";
import { guideWords } from "./guides/words";
import { lessonWords } from "./lessons/words";
import { logo } from "./logo";
import { shareWords } from "./share/words";
import { teachWords } from "./teach/words";
import { appWords } from "./words";

type Action = (() => void) | undefined;

/** An action that is absent has no button. */
interface Actions {
  readonly puzzles: Action;
  readonly turn: ((delta: Delta) => void) | undefined;
  readonly back: Action;
  readonly lessons: Action;
  readonly teach: Action;
  readonly share: Action;
  readonly present: Action;
  readonly guides: Action;
  readonly switchLanguage: Action;
  readonly switchTheme: Action;
}

function item(label: string, action: Action, more: Pick<Button, "icon"> = {}): Content {
  return action ? button({ kind: "quiet", label, action, ...more }) : nothing;
}

function group(title: string, items: readonly Content[]): Content {
  if (items.every((one) => one === nothing)) return nothing;
  // The menu closes first, so that a dialog gives the focus back to its button.
  const close = { handleEvent: closeAfterChoice, capture: true };
  return menuGroup(title, html`<div @click=${close}>${items}</div>`);
}

function menuItems(lang: Lang, actions: Actions): TemplateResult {
  const words = appWords[lang];
  const { turn } = actions;
  const teach = item(teachWords[lang].teach, actions.teach, { icon: mdiClipboardTextOutline });
  return html`${group(words.inClass, [
    item(shareWords[lang].present, actions.present, { icon: mdiPresentationPlay }),
    teach === nothing ? nothing : html`<span class="on-phones">${teach}</span>`,
  ])}
  ${group(words.gallery, [
    item(words.previous, turn && (() => turn(-1)), { icon: mdiChevronLeft }),
    item(words.next, turn && (() => turn(1)), { icon: mdiChevronRight }),
  ])}
  ${group(words.settings, [
    item(guideWords[lang].guides, actions.guides, { icon: mdiHelpCircleOutline }),
    item(words.otherLanguage, actions.switchLanguage, { icon: mdiTranslate }),
    item(words.theme, actions.switchTheme, { icon: mdiCircleHalfFull }),
  ])}`;
}

/** The everyday places are named, and the rest wait in one menu. On a phone, Teach waits there too. */
export function header(lang: Lang, actions: Actions): TemplateResult {
  const words = appWords[lang];
  return html`<header><nav>
    <h1>${logo}<span>Fewest</span></h1>
    ${item(words.puzzles, actions.puzzles)}${item(lessonWords[lang].back, actions.back, { icon: mdiArrowLeft })}
    ${item(lessonWords[lang].lessons, actions.lessons)}
    <span class="off-phones">${item(teachWords[lang].teach, actions.teach)}</span>
    <div class="end">
      ${item(shareWords[lang].share, actions.share)}${namedMenu(mdiDotsHorizontal, words.menu, menuItems(lang, actions))}
    </div>
  </nav></header>`;
}
