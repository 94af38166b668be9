import { mdiContentSaveAllOutline, mdiContentSaveOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { boardOnShow, type Deck } from "../../core/deck";
import type { Lang } from "../../i18n/table";
import { icon } from "../../ui/controls";
import { ignoreRepeatedClicks } from "../../ui/repeated-clicks";
import { puzzleItem } from "./item";
import type { MyPuzzles } from "./my-puzzles";
import { editableTitle } from "./titles";
import { libraryWords } from "./words";

/** Saves the board on show, or the whole deck. Enter presses the first button, which saves the most. */
export function saveForm(myPuzzles: MyPuzzles, lang: Lang, deck: Deck): TemplateResult {
  const words = libraryWords[lang];
  const board = boardOnShow(deck);
  const several = deck.boards.length > 1;
  const ownTitle = editableTitle(puzzleItem(board), lang);
  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    ignoreRepeatedClicks();
    const typed = `${new FormData(event.target as HTMLFormElement).get("title")}`;
    if (event.submitter?.matches(".whole")) myPuzzles.save(deck.boards, typed);
    else myPuzzles.save([board], several ? typed.trim() || ownTitle : typed);
  };
  return html`<form class="row" @submit=${save}>
    <input type="text" name="title" autocomplete="off" aria-label=${words.title} placeholder=${words.title}
      value=${several ? "" : ownTitle} />
    ${
      several
        ? html`<button class="button whole">${icon(mdiContentSaveAllOutline)}<span>${words.saveDeck(deck.boards.length)}</span></button>`
        : nothing
    }
    <button class="button">${icon(mdiContentSaveOutline)}<span>${words.save}</span></button>
  </form>`;
}
