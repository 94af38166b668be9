/** The few things that are drawn over a map's dots: a path, rings round single dots, and the names of its ends. */

import type { Point } from "../camera";
import type { Palette } from "./palette";

export interface Annotations {
  /** Dots in order, joined by a line. */
  readonly path?: readonly number[] | undefined;
  readonly current?: number | undefined;
  /** Under the pointer, or picked. */
  readonly pointed?: number | undefined;
  readonly ends: readonly { readonly dot: number; readonly name: string }[];
}

/** A depth-first path can be 100,000 moves long. Only its latest are drawn, and thinly. */
const MOST_DRAWN = 600;
const MOST_BOLD = 200;
const FONT = "system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

export function annotate(
  pen: CanvasRenderingContext2D,
  { path = [], current, pointed, ends }: Annotations,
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
  const name = (text: string, { x, y }: Point): void => {
    const half = pen.measureText(text).width / 2 + 2 * ratio;
    const isInView = x >= 0 && x <= pen.canvas.width;
    const across = isInView ? Math.min(Math.max(x, half), pen.canvas.width - half) : x;
    const down = y + (y > 26 * ratio ? -16 : 17) * ratio;
    pen.strokeStyle = paper;
    pen.lineWidth = 4 * ratio;
    pen.strokeText(text, across, down);
    pen.fillText(text, across, down);
  };

  Object.assign(pen, { lineJoin: "round", lineCap: "round", textAlign: "center", textBaseline: "middle" });
  pen.font = `600 ${13 * ratio}px ${FONT}`;
  pen.fillStyle = ink;
  pen.beginPath();
  for (const { x, y } of path.slice(-MOST_DRAWN).map(pointOf)) pen.lineTo(x, y);
  if (path.length <= MOST_BOLD) stroke(paper, 4.2);
  stroke(pathColour, path.length <= MOST_BOLD ? 2.2 : 1 / ratio);
  for (const end of ends) {
    circle(end.dot, 4);
    stroke(paper, 3);
    pen.fill();
    name(end.name, pointOf(end.dot));
  }
  ring(current, pathColour);
  ring(pointed, ink);
}
