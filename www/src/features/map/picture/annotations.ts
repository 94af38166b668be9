/** The few things that are drawn over a map's dots: a path, rings round single dots, and the names of its ends. */

import type { Point } from "../camera";
import { namePlaces } from "./name-places";
import type { Palette } from "./palette";

export interface Annotations {
  /** Dots in order, joined by a line. */
  readonly path?: readonly number[] | undefined;
  readonly current?: number | undefined;
  /** Under the pointer, or picked. */
  readonly pointed?: number | undefined;
  /** The dots that the picture is about. They are numbered. */
  readonly marked?: readonly number[] | undefined;
  readonly ends: readonly { readonly dot: number; readonly name: string }[];
}

/** A depth-first path can be 100,000 moves long. Only its latest are drawn, and thinly. */
const MOST_DRAWN = 600;
const MOST_BOLD = 200;
/** The size of a name, in CSS pixels. It grows with the map, so that a slide can be read from afar. */
const TYPE = { least: 13, most: 22, linesInSide: 24 };
const FONT = "system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

export function annotate(
  pen: CanvasRenderingContext2D,
  { path = [], current, pointed, ends, marked = [] }: Annotations,
  pointOf: (dot: number) => Point,
  { paper, ink, path: [pathColour = ink] }: Palette,
  ratio: number,
): void {
  const stroke = (colour: string, width: number): void => {
    pen.strokeStyle = colour;
    pen.lineWidth = width * ratio;
    pen.stroke();
  };
  const circle = (dot: number, radius: number): void => {
    const { x, y } = pointOf(dot);
    pen.beginPath();
    pen.arc(x, y, radius * ratio, 0, 2 * Math.PI);
  };
  const ring = (dot: number | undefined, colour: string): void => {
    if (dot === undefined) return;
    circle(dot, 7.5);
    stroke(paper, 4.5);
    stroke(colour, 2.2);
  };
  const shorterSide = Math.min(pen.canvas.width, pen.canvas.height) / ratio;
  const type = ratio * Math.min(Math.max(shorterSide / TYPE.linesInSide, TYPE.least), TYPE.most);

  Object.assign(pen, { lineJoin: "round", lineCap: "round", textAlign: "center", textBaseline: "middle" });
  pen.font = `600 ${type}px ${FONT}`;
  pen.beginPath();
  for (const { x, y } of path.slice(-MOST_DRAWN).map(pointOf)) pen.lineTo(x, y);
  if (path.length <= MOST_BOLD) stroke(paper, 4.2);
  stroke(pathColour, path.length <= MOST_BOLD ? 2.2 : 1 / ratio);
  // Marked dots may lie on top of each other, so their numbers show how many there are.
  const named = [
    ...ends.map((end) => ({ ...end, colour: ink, radius: 4 })),
    ...marked.map((dot, index) => ({ dot, name: `${index + 1}`, colour: pathColour, radius: 5.5 })),
  ];
  for (const { dot, colour, radius } of named) {
    circle(dot, radius);
    stroke(paper, 3);
    pen.fillStyle = colour;
    pen.fill();
  }
  const sized = named.map(({ dot, name }) => ({
    dot: pointOf(dot),
    width: pen.measureText(name).width + 4 * ratio,
    height: 1.1 * type,
  }));
  Object.assign(pen, { fillStyle: ink, strokeStyle: paper, lineWidth: 4 * ratio });
  for (const [index, { x, y }] of namePlaces(sized, pen.canvas).entries()) {
    const name = named[index]?.name ?? "";
    pen.strokeText(name, x, y);
    pen.fillText(name, x, y);
  }
  ring(current, pathColour);
  ring(pointed, ink);
}
