/** The colours of a map. It is painted pixel by pixel, so they are numbers here and not in a style sheet. */

import { MARKS, SHADES } from "../search-log";

/** Each list holds one colour, or the stops of a ramp. */
export interface Palette {
  readonly paper: string;
  readonly ink: string;
  readonly edge: string;
  readonly unseen: readonly string[];
  readonly noWay: readonly string[];
  /** From the goal outwards. */
  readonly distance: readonly string[];
  readonly earlier: readonly string[];
  readonly cut: readonly string[];
  readonly waiting: readonly string[];
  readonly waitingBack: readonly string[];
  readonly takenBack: readonly string[];
  /** From the first step to the latest. */
  readonly taken: readonly string[];
  readonly path: readonly string[];
}

export type Ink = Exclude<keyof Palette, "paper" | "ink" | "edge">;

export const LIGHT: Palette = {
  paper: "#ffffff",
  ink: "#1d2430",
  edge: "#7d8696",
  unseen: ["#bfc3cb"],
  noWay: ["#98a0ae"],
  distance: ["#f2a516", "#e2583e", "#a82d86", "#5738b5", "#1d5fc4", "#12889c"],
  earlier: ["#93a3c4"],
  cut: ["#e09c10"],
  waiting: ["#0fa562"],
  waitingBack: ["#ef6aae"],
  takenBack: ["#8a43c9"],
  taken: ["#74b4f5", "#2f68dd", "#182f96"],
  path: ["#e0312b"],
};

export const DARK: Palette = {
  paper: "#0c0f14",
  ink: "#e9ecf1",
  edge: "#7f8ba1",
  unseen: ["#454e5e"],
  noWay: ["#667188"],
  distance: ["#fff0a0", "#ffb04f", "#f4627f", "#b45fe6", "#5b7cff", "#35c3d8"],
  earlier: ["#5d6f99"],
  cut: ["#f5bd4a"],
  waiting: ["#4fe39b"],
  waitingBack: ["#ff8fc6"],
  takenBack: ["#b384f0"],
  taken: ["#4366e6", "#5b9bff", "#a9e1ff"],
  path: ["#ff6b5e"],
};

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** The colour that lies `along` a ramp, from 0 to 1, as the 32 bits of a pixel of an `ImageData`. */
export function pixelOf(stops: readonly string[], along = 0): number {
  const place = along * (stops.length - 1);
  const [from = [], to = from] = stops.slice(Math.floor(place), Math.floor(place) + 2).map(channelsOf);
  const [red = 0, green = 0, blue = 0] = from.map(
    (part, at) => part + ((to[at] ?? part) - part) * (place % 1),
  );
  return (0xff << 24) | (blue << 16) | (green << 8) | red;
}

export function rampOf(stops: readonly string[], steps: number): number[] {
  return Array.from({ length: steps }, (_, step) => pixelOf(stops, step / (steps - 1)));
}

/** The pixel for each of `MARKS`, and then for each shade of a dot that was taken. */
export function markPixels(palette: Palette): number[] {
  const pixels = [...new Array<number>(MARKS.taken).fill(0), ...rampOf(palette.taken, SHADES)];
  for (const name of ["earlier", "cut", "waiting", "waitingBack", "takenBack"] as const)
    pixels[MARKS[name]] = pixelOf(palette[name]);
  return pixels;
}
