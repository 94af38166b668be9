/** The lessons as cards to choose among: all of them, or those that follow a lesson. */

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { presets } from "../../../presets";
import { writeLink } from "../../core/link";
import { core } from "../../engine/core";
import { Fault } from "../../engine/fault";
import type { Lang } from "../../i18n/table";
import { kindOf } from "../../kinds";
import type { Content } from "../../ui/controls";
import { type Lesson, lessonAfter, numberOf, type Track, trackOf, tracks } from "./tracks";
import { lessonWords } from "./words";

export const lessons: readonly Lesson[] = tracks.flatMap((track) => track.lessons);

/** The puzzle of the lesson's cover, in small. If the engine could not start, the list has no pictures. */
function pictureOf({ texts }: Lesson): Content {
  const [cover] = texts.en.cover.boards;
  const text = cover?.puzzle ?? presets.find(({ id }) => id === cover?.keys.preset)?.puzzle;
  try {
    const { board } = core.describe(text ?? "");
    return kindOf(board).pictures.small(board, "");
  } catch (error) {
    if (error instanceof Fault) return nothing;
    throw error;
  }
}

function card(lesson: Lesson, lang: Lang): TemplateResult {
  const { title, summary } = lesson.texts[lang];
  return html`<li><a href=${writeLink({ keys: { lesson: lesson.id } })}>
    <div class="lesson-picture" aria-hidden="true">${guard([lesson], () => pictureOf(lesson))}</div>
    <div class="lesson-name"><strong><b>${numberOf(lesson)}</b> ${title}</strong> <span class="muted">${summary}</span></div>
  </a></li>`;
}

function cards(shown: readonly Lesson[], lang: Lang): TemplateResult {
  return html`<ul class="lesson-list">${shown.map((lesson) => card(lesson, lang))}</ul>`;
}

function trackCards({ texts }: Track, shown: readonly Lesson[], lang: Lang): TemplateResult {
  const { title, summary } = texts[lang];
  return html`<div class="track">
    <div class="track-name"><h3>${title}</h3><p class="muted">${summary}</p></div>
    ${cards(shown, lang)}
  </div>`;
}

/** Every lesson, track by track. */
export function lessonList(lang: Lang): TemplateResult {
  return html`<div class="tracks">${tracks.map((track) => trackCards(track, track.lessons, lang))}</div>`;
}

/** What a lesson ends with: the next lesson or, at the end of its track, the first lesson of each other track. */
export function onwardFrom(lesson: Lesson, lang: Lang): { heading: string; offer: TemplateResult } {
  const words = lessonWords[lang];
  const next = lessonAfter(lesson);
  if (next) return { heading: words.next, offer: cards([next], lang) };
  const finished = trackOf(lesson);
  const others = tracks.filter((track) => track !== finished);
  return {
    heading: words.finished(finished.texts[lang].title),
    offer: html`<div class="tracks">${others.map((track) => trackCards(track, track.lessons.slice(0, 1), lang))}</div>`,
  };
}
