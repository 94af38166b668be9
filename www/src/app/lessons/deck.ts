/** Makes the slides of a lesson. A slide depends only on its number, so going back always undoes a press. */

import type { Exhibit, Part, Section, SlideLine, Stop, Text } from "./content";

interface Shown {
  readonly exhibit?: Exhibit | undefined;
  /** The step on show, if the exhibit is a figure. */
  readonly stop?: Stop | undefined;
}

export interface ContentSlide extends Shown {
  readonly kind: "content";
  /** The title of its section. */
  readonly title: string;
  readonly line: SlideLine;
  /**
   * The line of the slide before, if this slide repeats it in small. An answer repeats its question, and a question
   * with nothing on show repeats the point that led up to it.
   */
  readonly recalls?: SlideLine | undefined;
}

/** The title, beside the lesson's cover. */
interface OpeningSlide extends Shown {
  readonly kind: "opening";
}

/** Leads on to the next lesson, or to another track. */
interface ClosingSlide extends Shown {
  readonly kind: "closing";
}

export type Slide = OpeningSlide | ContentSlide | ClosingSlide;

const isLine = (part: Part): part is SlideLine => part.kind === "point" || part.kind === "question";

const isExhibit = (part: Part): part is Exhibit => ["figures", "table", "code"].includes(part.kind);

function stopsOf(exhibit: Exhibit): Shown[] {
  return exhibit.kind === "figures" ? exhibit.stops.map((stop) => ({ exhibit, stop })) : [{ exhibit }];
}

/** Each line, with the exhibits between it and the next. */
function passagesOf(parts: readonly Part[]): { line: SlideLine; exhibits: Exhibit[] }[] {
  const passages: { line: SlideLine; exhibits: Exhibit[] }[] = [];
  for (const part of parts) {
    if (isLine(part)) passages.push({ line: part, exhibits: [] });
    else if (isExhibit(part)) passages.at(-1)?.exhibits.push(part);
  }
  return passages;
}

/**
 * A line with no exhibit of its own stands over what is already on show, as every question does. `atFirst` is what is on
 * show when the section begins.
 */
function slidesOf({ title, parts }: Section, atFirst: Shown): ContentSlide[] {
  const slides: ContentSlide[] = [];
  for (const { line, exhibits } of passagesOf(parts)) {
    const before = slides.at(-1);
    const { exhibit, stop } = before ?? atFirst;
    const isAnswer = before?.line.kind === "question";
    const isBareQuestion = line.kind === "question" && !exhibit;
    const recalls = isAnswer || isBareQuestion ? before?.line : undefined;
    const shown = exhibits.length > 0 ? exhibits.flatMap(stopsOf) : [{ exhibit, stop }];
    for (const one of shown) slides.push({ kind: "content", title, line, recalls, ...one });
  }
  return slides;
}

/** The first section goes on from the cover. Every later section begins with nothing on show. */
export function lessonSlides({ cover, sections }: Text): Slide[] {
  const opening = { exhibit: cover, stop: cover.readingStop };
  const content = sections.flatMap((section, index) => slidesOf(section, index === 0 ? opening : {}));
  return [{ kind: "opening", ...opening }, ...content, { kind: "closing" }];
}
