import { html } from "lit";
import { lessonWords } from "../i18n/lesson";
import type { Link } from "../model/link";
import { alert } from "../render/status";
import { WorksheetPage } from "./homework/worksheet";
import { lessonList, lessons } from "./lesson/lessons";
import { LessonPage } from "./lesson/page";
import type { Page } from "./page";
import type { PublishedAddress } from "./share/published";

function missingLesson(id: string): Page {
  return {
    title: (lang) => lessonWords[lang].lessons,
    render: ({ lang }) =>
      html`<div class="lesson">${alert(lessonWords[lang].unknown(id))}${lessonList(lang)}</div>`,
  };
}

/** The page that a link opens, unless it is a link to a board. */
export function pageOf(link: Link, published: PublishedAddress, changed: () => void): Page | undefined {
  if (link.keys.sheet === "1") return new WorksheetPage(link, published, changed);
  const id = link.keys.lesson;
  if (id === undefined) return undefined;
  const lesson = lessons.find((one) => one.id === id);
  return lesson ? new LessonPage(lesson, changed) : missingLesson(id);
}
