import { html } from "lit";
import type { Link } from "../core/link";
import type { Scope } from "../engine/scope";
import { alert } from "../ui/status";
import { GuidePage } from "./guides/page";
import { lessonList, lessons } from "./lessons/lessons";
import { LessonPage } from "./lessons/page";
import { lessonWords } from "./lessons/words";
import type { Page } from "./page";
import type { Services } from "./services";
import { studentPage } from "./teach/assignments/doing/page";
import { teacherPage } from "./teach/assignments/teacher-page";
import { WorksheetPage } from "./teach/worksheet/page";

function missingLesson(id: string): Page {
  return {
    title: (lang) => lessonWords[lang].lessons,
    render: ({ lang }) =>
      html`<div class="lesson">${alert(lessonWords[lang].unknown(id))}${lessonList(lang)}</div>`,
  };
}

/** The page that a link opens, unless it is a link to a board. */
export function pageOf(link: Link, services: Services, scope: Scope): Page | undefined {
  if (link.keys.sheet === "1") return new WorksheetPage(link, services.published, scope);
  const { assignment, guide, teach, tab } = link.keys;
  if (guide !== undefined) return new GuidePage(guide, scope);
  if (assignment !== undefined) return studentPage(assignment, services, scope);
  if (teach !== undefined) return teacherPage(teach, tab, services, scope);
  const id = link.keys.lesson;
  if (id === undefined) return undefined;
  const lesson = lessons.find((one) => one.id === id);
  return lesson ? new LessonPage(lesson, scope) : missingLesson(id);
}
