/** The tracks and their lessons, as the build reads them from www/lessons/. */

import data from "../../../generated/lessons.js";
import type { Lang } from "../../i18n/table";
import type { Heading, Text } from "./content";
import { lessonWords } from "./words";

export interface Lesson {
  readonly id: string;
  readonly texts: Readonly<Record<Lang, Text>>;
}

/** A series of lessons that can be read in order, without those of any other track. */
export interface Track {
  readonly texts: Readonly<Record<Lang, Heading>>;
  readonly lessons: readonly Lesson[];
}

export const tracks: readonly Track[] = JSON.parse(data);

export function trackOf(lesson: Lesson): Track {
  const track = tracks.find(({ lessons }) => lessons.includes(lesson));
  if (!track) throw new Error(`The lesson ${lesson.id} is in no track.`);
  return track;
}

/** Which lesson of its track this is, counting from 1. */
export function numberOf(lesson: Lesson): number {
  return trackOf(lesson).lessons.indexOf(lesson) + 1;
}

/** The next lesson of the same track, unless this is its last. */
export function lessonAfter(lesson: Lesson): Lesson | undefined {
  return trackOf(lesson).lessons[numberOf(lesson)];
}

/** The line above a lesson's title, such as "For contests · Lesson 2 of 3". */
export function placeInTrack(lesson: Lesson, lang: Lang): string {
  const { texts, lessons } = trackOf(lesson);
  return `${texts[lang].title} · ${lessonWords[lang].place(numberOf(lesson), lessons.length)}`;
}
