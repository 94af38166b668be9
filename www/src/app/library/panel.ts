import { mdiContentSaveOutline, mdiTrashCanOutline, mdiTrayArrowDown, mdiTrayArrowUp } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { chooseFile } from "../../elements/files";
import { core } from "../../engine/core";
import { download } from "../../export/download";
import { commonWords } from "../../i18n/common";
import { libraryWords } from "../../i18n/library";
import type { Lang } from "../../i18n/table";
import { button, icon } from "../../render/controls";
import { titleOf } from "../../render/heading";
import { note, problem } from "../../render/status";
import { card } from "../card";
import { untitled } from "./entry";
import type { Library } from "./library";
import type { MyPuzzles } from "./my-puzzles";

const titleIn = (text: string, lang: Lang): string => titleOf(core.describe(text).board, lang);

function saveForm(myPuzzles: MyPuzzles, lang: Lang, current: string): TemplateResult {
  const words = libraryWords[lang];
  const title = core.describe(current).board.title && titleIn(current, lang);
  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    myPuzzles.save(current, `${new FormData(event.target as HTMLFormElement).get("title")}`);
  };
  return html`<form class="row" @submit=${save}>
    <input type="text" name="title" autocomplete="off" aria-label=${words.title} placeholder=${words.title} value=${title} />
    <button class="button">${icon(mdiContentSaveOutline)}<span>${words.save}</span></button>
  </form>`;
}

function report(myPuzzles: MyPuzzles, lang: Lang): TemplateResult {
  const words = libraryWords[lang];
  const { result } = myPuzzles;
  const deleted = myPuzzles.deleted.at(-1);
  return html`<div class="report" role="status">
    ${result && (result.is === "refused" ? problem(result.problem, lang) : note(words[result.is](result.added, result.known)))}
    ${
      deleted &&
      html`<p class="notice"><span>${words.deleted(titleIn(deleted.text, lang))}</span>
        ${button({ label: commonWords[lang].undo, action: () => myPuzzles.undo() })}</p>`
    }
  </div>`;
}

/** The user's own puzzles and best scores. `current` is the board on show, as puzzle text. */
export function libraryPanel(
  { collection, myPuzzles }: Library,
  lang: Lang,
  current: string,
  open: (text: string) => void,
): TemplateResult {
  const words = libraryWords[lang];
  const { puzzles, scores } = collection;
  const basics = (text: string) => {
    const score = scores.get(untitled(text));
    return {
      text,
      title: titleIn(text, lang),
      badge: score && words.best(score.moves),
      current: text === current,
      open: () => open(text),
    };
  };
  const list = <T>(items: T[], draw: (item: T) => unknown) =>
    html`<ul class="cards">${items.slice(0, myPuzzles.shown).map(draw)}</ul>
      ${items.length > myPuzzles.shown ? button({ label: words.more(items.length - myPuzzles.shown), action: () => myPuzzles.showMore() }) : nothing}`;
  const saved = list(puzzles, (puzzle) => {
    const shown = basics(puzzle.text);
    const label = words.delete(shown.title);
    return card({
      ...shown,
      detail: collection.isSafe(puzzle) ? undefined : words.unsafe,
      actions: button({
        kind: "bare",
        icon: mdiTrashCanOutline,
        label,
        action: () => myPuzzles.delete(puzzle),
      }),
    });
  });
  const exportAll = () => download("fewest-puzzles.txt", new Blob([collection.text], { type: "text/plain" }));
  return html`<section class="library" aria-label=${words.mine}>
    <h3>${words.mine}</h3>
    <div class="row">
      ${keyed(current, saveForm(myPuzzles, lang, current))}
      ${button({ kind: "quiet", icon: mdiTrayArrowUp, label: words.import, action: () => chooseFile((file) => void myPuzzles.import(file)) })}
      ${button({ kind: "quiet", icon: mdiTrayArrowDown, label: words.export, disabled: puzzles.length === 0, action: exportAll })}
    </div>
    ${report(myPuzzles, lang)}
    ${puzzles.length > 0 ? saved : html`<p class="muted">${words.none}</p>`}
    ${
      scores.size > 0
        ? html`<details><summary>${words.scores(scores.size)}</summary>
            ${list([...scores.values()], ({ text }) => card(basics(text)))}</details>`
        : nothing
    }
  </section>`;
}
