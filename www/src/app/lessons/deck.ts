/** A lesson as a clicker goes through it. A slide depends on nothing but its place, so going back undoes a press. */

import type { Exhibit, Part, Section, SlideLine, Stop, Text } from "./content";

interface Shown {
  readonly exhibit?: Exhibit | undefined;
  /** Only figures have one. */
  readonly stop?: Stop | undefined;
}

export interface ContentSlide extends Shown {
  readonly kind: "content";
  /** The title of its section. */
  readonly title: string;
  readonly line: SlideLine;
  /** What stays in view of the slide before: an answer's question, or the point that sets a question with no exhibit. */
  readonly recalls?: SlideLine | undefined;
}

/** `closing` leads on to the next lesson. */
export type Slide = { readonly kind: "opening" } | ContentSlide | { readonly kind: "closing" };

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

/** A line with no exhibit of its own, as every question is, stands over what is already on show. */
function slidesOf({ title, parts }: Section): ContentSlide[] {
  const slides: ContentSlide[] = [];
  for (const { line, exhibits } of passagesOf(parts)) {
    const before = slides.at(-1);
    const isAnswer = before?.line.kind === "question";
    const isBareQuestion = line.kind === "question" && !before?.exhibit;
    const recalls = isAnswer || isBareQuestion ? before?.line : undefined;
    const shown =
      exhibits.length > 0 ? exhibits.flatMap(stopsOf) : [{ exhibit: before?.exhibit, stop: before?.stop }];
    for (const one of shown) slides.push({ kind: "content", title, line, recalls, ...one });
  }
  return slides;
}

export function lessonSlides({ sections }: Text): Slide[] {
  return [{ kind: "opening" }, ...sections.flatMap(slidesOf), { kind: "closing" }];
}
