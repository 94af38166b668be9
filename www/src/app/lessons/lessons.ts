import { html, type TemplateResult } from "lit";
import data from "../../../generated/lessons.js";
import { writeLink } from "../../core/link";
import type { Lang } from "../../i18n/table";
import type { Text } from "./content";

export interface Lesson {
  readonly id: string;
  readonly texts: Readonly<Record<Lang, Text>>;
}

export const lessons: readonly Lesson[] = JSON.parse(data);

/** The lessons are one course, in order. */
export function lessonAfter(lesson: Lesson): Lesson | undefined {
  return lessons[lessons.indexOf(lesson) + 1];
}

export function lessonList(lang: Lang, list: readonly Lesson[] = lessons): TemplateResult {
  return html`<ul class="lesson-list">${list.map((lesson) => {
    const { title, summary } = lesson.texts[lang];
    return html`<li><a href=${writeLink({ keys: { lesson: lesson.id } })}>
      <b>${lessons.indexOf(lesson) + 1}</b><strong>${title}</strong><span class="muted">${summary}</span>
    </a></li>`;
  })}</ul>`;
}
