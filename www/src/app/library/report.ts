import { html, nothing, type TemplateResult } from "lit";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";
import { button } from "../../ui/controls";
import { alert, note, problem } from "../../ui/status";
import type { MyPuzzles, Result } from "./my-puzzles";
import { scoreTitle, shownTitle } from "./titles";
import { libraryWords } from "./words";

function resultNotice(result: Result, lang: Lang): TemplateResult {
  const words = libraryWords[lang];
  switch (result.is) {
    case "saved":
      return note(result.known ? words.known[result.kind] : words.saved);
    case "imported":
      return html`${note(words.imported(result.puzzles, result.decks, result.known) + words.importedScores(result.scores) + words.importedHeuristics(result.heuristics))}
        ${result.impossible > 0 ? alert(words.impossibleScores(result.impossible)) : nothing}
        ${result.damaged > 0 ? alert(words.damagedScores(result.damaged)) : nothing}`;
    case "moved":
      return note(words.moved(shownTitle(result.item, lang), result.place, result.count));
    case "not-renamed":
      return alert(words.notRenamed[result.reason]);
    case "refused":
      return problem(result.problem, lang);
  }
}

/** How the last action went, what to do next, and the way back from a deletion. */
export function report(
  { result, pending, deleted }: MyPuzzles,
  lang: Lang,
  undo: () => void,
): TemplateResult {
  const words = libraryWords[lang];
  const last = deleted.at(-1);
  return html`<div class="report" role="status">
    ${result && resultNotice(result, lang)}
    ${pending?.is === "moving" ? note(words.moving(shownTitle(pending.item, lang))) : nothing}
    ${last && deletedNotice(last.kind === "best" ? words.deletedScore(scoreTitle(last, lang)) : words.deleted(shownTitle(last, lang)), lang, undo)}
  </div>`;
}

export function deletedNotice(text: string, lang: Lang, undo: () => void): TemplateResult {
  return html`<p class="notice"><span>${text}</span>${button({ label: commonWords[lang].undo, action: undo })}</p>`;
}
