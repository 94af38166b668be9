/** The size of a file's picture, and where its blocks go in it. All lengths are in CSS pixels. */

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where each block of one picture shows anything: its words, its body and its credit. Each is measured from its own corner. */
export type Inks = readonly (Box | undefined)[];

export interface Arrangement {
  readonly width: number;
  readonly height: number;
  /** Where the corners of the blocks go. They share their left side. */
  readonly left: number;
  readonly tops: readonly number[];
  /** How much of the picture's top has only words in it. */
  readonly wordsHeight: number;
}

/** A picture with no words keeps only the room that its strokes need. */
const MARGIN = { withWords: 24, alone: 6 };
const GAP = 16;

/** The least box of whole pixels that holds all of these. */
export function boxRound(boxes: readonly (Box | undefined)[]): Box | undefined {
  const given = boxes.filter((box) => box !== undefined);
  if (given.length === 0) return undefined;
  const along = (side: keyof Box, pick: (one: number, other: number) => number): number =>
    given.map((box) => box[side]).reduce((one, other) => pick(one, other));
  return {
    left: Math.floor(along("left", Math.min)),
    top: Math.floor(along("top", Math.min)),
    right: Math.ceil(along("right", Math.max)),
    bottom: Math.ceil(along("bottom", Math.max)),
  };
}

/** One arrangement for all these pictures. Each block gets the room that it needs at its largest, so nothing jumps between them. */
export function arrange(pictures: readonly Inks[]): Arrangement {
  const blocks = (pictures[0] ?? []).map((_, block) => boxRound(pictures.map((inks) => inks[block])));
  const [words] = blocks;
  const { left = 0, right = 0 } = boxRound(blocks) ?? {};
  const margin = words ? MARGIN.withWords : MARGIN.alone;
  const tops: number[] = [];
  let next = margin;
  for (const ink of blocks) {
    tops.push(next - (ink?.top ?? 0));
    if (ink) next += ink.bottom - ink.top + GAP;
  }
  return {
    width: right - left + 2 * margin,
    height: next - GAP + margin,
    left: margin - left,
    tops,
    wordsHeight: words ? margin + words.bottom - words.top + GAP / 2 : 0,
  };
}
