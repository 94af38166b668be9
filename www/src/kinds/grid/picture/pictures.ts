/** The pictures that the features ask of any puzzle, for one on a grid. */

import { mdiArrowRight } from "@mdi/js";
import { html } from "lit";
import type { Board } from "../../../engine/types";
import { commonWords } from "../../../i18n/common";
import { icon } from "../../../ui/controls";
import type { Pictures } from "../../kind";
import type { LineShown } from "../../line";
import { evidenceMarks } from "../impossibility";
import { hasFlag } from "../maze";
import { sizeOf } from "../squares";
import { board, captionedThumbnail, thumbnail } from "./board";
import { moment, type Scene, still, trailOf } from "./scene";

export function lineScene(
  shape: Board,
  { line, time, showsWhole, better = [], answer, illegal }: LineShown,
): Scene {
  const scene = moment(shape, line, time);
  if (illegal) {
    const [from, to] = illegal;
    const arrows = from && to && `${from}` !== `${to}` ? [{ from, to, kind: "illegal" }] : [];
    return { ...scene, marks: illegal.map((cell) => ({ cell, kind: "wrong" })), arrows };
  }
  const marks = evidenceMarks(answer, shape).start;
  const trails = [
    ...trailOf(shape, showsWhole && !shape.rules ? line.moves : [], "faint"),
    ...(scene.trails ?? []),
    ...trailOf(shape, better, "best"),
  ];
  return { ...scene, trails, ...(marks.length > 0 && { marks }) };
}

/** A cell can be told from its neighbours, and tapped, if it is this many pixels wide. */
const LEGIBLE_CELL = 22;

export const gridPictures: Pictures<Board> = {
  aspectOf: ({ start }) => sizeOf(start).columns / sizeOf(start).rows,
  legibleWidth: ({ start }) => LEGIBLE_CELL * sizeOf(start).columns,
  small: (shape, name) => thumbnail(still(shape, shape.start), name),
  whole(shape) {
    const start = thumbnail(still(shape, shape.start), "");
    return hasFlag(shape)
      ? start
      : html`${start}${icon(mdiArrowRight)}${thumbnail(still(shape, shape.goal), "")}`;
  },
  side: (shape, side, name, lang) => board({ ...still(shape, shape[side]), coordinates: true }, name, lang),
  goal(shape, lang, answer) {
    if (hasFlag(shape)) return undefined;
    const marks = evidenceMarks(answer, shape).goal;
    return captionedThumbnail({ ...still(shape, shape.goal), marks }, commonWords[lang].goal);
  },
  line: (shape, shown, name, lang) => board(lineScene(shape, shown), name, lang),
  route(shape, { moves }, lang) {
    const trails = trailOf(shape, moves, "made");
    return trails.length > 0
      ? board({ ...still(shape, shape.start), trails, coordinates: true }, "", lang)
      : undefined;
  },
};
