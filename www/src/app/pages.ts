import { html } from "lit";
import type { Link } from "../core/link";
import type { Scope } from "../engine/scope";
import { alert } from "../ui/status";
import { lessonList, lessons } from "./lessons/lessons";
import { LessonPage } from "./lessons/page";
import { lessonWords } from "./lessons/words";
import type { Page } from "./page";
import type { PublishedAddress } from "./share/published";
import { WorksheetPage } from "./teach/worksheet/page";

function missingLesson(id: string): Page {
  return {
    title: (lang) => lessonWords[lang].lessons,
    render: ({ lang }) =>
      html`<div class="lesson">${alert(lessonWords[lang].unknown(id))}${lessonList(lang)}</div>`,
  };
}

/** The page that a link opens, unless it is a link to a board. */
export function pageOf(link: Link, published: PublishedAddress, scope: Scope): Page | undefined {
  if (link.keys.sheet === "1") return new WorksheetPage(link, published, scope);
  const id = link.keys.lesson;
  if (id === undefined) return undefined;
  const lesson = lessons.find((one) => one.id === id);
  return lesson ? new LessonPage(lesson, scope) : missingLesson(id);
}
