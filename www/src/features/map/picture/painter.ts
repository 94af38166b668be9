/** A map's dots and moves, and what a search has done to them. */

import { remembered } from "../../../engine/remembered";
import { type Camera, type Point, type Projection, pointOf, projectionOf, type Size } from "../camera";
import type { Chart } from "../mapping";
import { type Flood, MARKS } from "../search-log";
import { distanceOf, type Whole } from "../space";
import { type Annotations, annotate } from "./annotations";
import { markPixels, type Palette, pixelOf, rampOf } from "./palette";
import { Raster, type Spots } from "./raster";

/** Everything that one picture of a map shows. */
export interface MapScene extends Annotations {
  readonly chart: Chart;
  readonly camera: Camera;
  /** With none, the dots of a whole space are coloured by their distance from the goal. */
  readonly flood?: Flood | undefined;
}

/** In CSS pixels. */
const RADIUS = { least: 0.6, most: 6, mostFlooded: 2.1 };
const DISTANCE_SHADES = 64;
const SAMPLED_LINES = 200;
/** Up to this many lines are drawn at full strength. More are faint, so that the dots stand out. */
const FEW_LINES = 100;
/** This much line can be drawn in a frame or two. If there is more, only some of the moves are drawn. */
const MOST_LINES = { count: 60_000, pixels: 400_000 };

/**
 * Each dot's shade. It is 0 if the dot cannot reach the goal. Otherwise it is 1 at the goal, and rises with the
 * distance.
 */
const distanceShades = remembered((whole: Whole): Uint8Array => {
  const shadesAMove = (DISTANCE_SHADES - 1) / (whole.farthest || 1);
  return new Uint8Array(whole.distances.length).map((_, dot) => {
    const distance = distanceOf(whole, dot);
    return distance === undefined ? 0 : 1 + Math.round(distance * shadesAMove);
  });
});

/** In rings, the moves that are not in the tree would cross the whole disc. */
function edgesOf({ space, places }: Chart): { count: number; end(edge: number, side: number): number } {
  const edges = places.layout === "shape" ? space.whole?.edges : undefined;
  if (edges?.length) return { count: edges.length / 2, end: (edge, side) => edges[2 * edge + side] ?? 0 };
  return { count: space.count, end: (dot, side) => (side ? dot : (space.parents[dot] ?? 0)) };
}

/** What a step of the search does not change. */
interface Ground {
  /** The ground is painted again when any of these changes. */
  readonly inputs: readonly unknown[];
  readonly spots: Spots;
  /** The pixels of the picture that the map covers. */
  readonly area: number;
}

/**
 * Paints one map at step after step. The dots and the moves are kept as a ground, and a step paints only what the
 * search has touched.
 */
export class MapPainter {
  readonly #raster: Raster;
  readonly #groundPixels: Int32Array;
  #ground: Ground | undefined;
  #flood: Flood | undefined;

  /** `size` is in pixels, of which `ratio` go to a CSS pixel. */
  constructor(
    readonly size: Size,
    readonly ratio: number,
  ) {
    this.#raster = new Raster(size, Math.ceil(RADIUS.most * ratio) + 2);
    this.#groundPixels = new Int32Array(this.#raster.pixels.length);
  }

  paint(pen: CanvasRenderingContext2D, scene: MapScene, palette: Palette): void {
    const { chart, camera, flood } = scene;
    const raster = this.#raster;
    const projection = projectionOf(camera, chart.places, this.size);
    const inputs = [chart, camera, palette, !flood];
    if (!this.#ground?.inputs.every((input, at) => input === inputs[at])) {
      this.#ground = {
        inputs,
        spots: raster.spots(chart.places, projection),
        area: this.#areaOf(chart, projection),
      };
      this.#flood = undefined;
      raster.pixels.fill(pixelOf([palette.paper]));
      this.#paintEdges(chart, this.#ground, projection, palette);
      this.#paintDots(scene, this.#ground, palette);
      this.#groundPixels.set(raster.pixels);
    }
    if (flood && flood !== this.#flood) {
      raster.pixels.set(this.#groundPixels);
      this.#paintFlood(flood, this.#ground, palette);
      this.#flood = flood;
    }
    pen.putImageData(raster.image, -raster.margin, -raster.margin);
    annotate(pen, scene, (dot) => pointOf(projection, chart.places, dot), palette, this.ratio);
  }

  #areaOf({ places }: Chart, { scale }: Projection): number {
    const { width, height } = this.size;
    return Math.min(2 * places.halfWidth * scale, width) * Math.min(2 * places.halfHeight * scale, height);
  }

  /** The radius, in pixels, at which `count` dots together cover a small share of the map. */
  #radiusFor(count: number, { area }: Ground, most: number): number {
    return Math.min(Math.max(0.14 * Math.sqrt(area / count), RADIUS.least * this.ratio), most * this.ratio);
  }

  /** The more line there is in view, the fainter it is drawn. */
  #paintEdges(chart: Chart, { spots, area }: Ground, projection: Projection, palette: Palette): void {
    const { count, end } = edgesOf(chart);
    const point = (edge: number, side: number): Point => pointOf(projection, chart.places, end(edge, side));
    const lengths = Array.from({ length: SAMPLED_LINES }, (_, index) => {
      const edge = Math.floor((index * count) / SAMPLED_LINES);
      return Math.hypot(point(edge, 0).x - point(edge, 1).x, point(edge, 0).y - point(edge, 1).y);
    });
    const lines = (count * Math.max(spots.inView, 1)) / chart.space.count;
    const length =
      lines * Math.min(lengths.reduce((sum, next) => sum + next) / SAMPLED_LINES, this.size.width);
    const every = Math.ceil(Math.max(length / MOST_LINES.pixels, lines / MOST_LINES.count));
    const opacity = Math.min(Math.max((0.06 * every * area) / length, 0.05), lines <= FEW_LINES ? 1 : 0.5);
    const colour = pixelOf([palette.edge]);
    for (let edge = 0; edge < count; edge += every)
      this.#raster.line(point(edge, 0), point(edge, 1), colour, opacity);
  }

  #paintDots({ chart: { space }, flood }: MapScene, ground: Ground, palette: Palette): void {
    const radius = this.#radiusFor(ground.spots.inView, ground, RADIUS.most);
    const whole = flood ? undefined : space.whole;
    const shades = whole ? distanceShades(whole) : new Uint8Array(space.count);
    const colours = Int32Array.of(
      pixelOf(whole ? palette.noWay : palette.unseen),
      ...rampOf(palette.distance, DISTANCE_SHADES),
    );
    this.#raster.stamp(ground.spots, shades, colours, radius, radius > this.ratio ? 1 : 0.8);
  }

  /** A few dots among many are drawn larger, or they would be lost. The frontier goes on top. */
  #paintFlood({ marks, counts }: Flood, ground: Ground, palette: Palette): void {
    const { inView } = ground.spots;
    const flooded = inView * (1 - counts.none / marks.length);
    const radius = Math.max(
      this.#radiusFor(inView, ground, RADIUS.most),
      this.#radiusFor(flooded, ground, RADIUS.mostFlooded),
    );
    const colours = Int32Array.from(markPixels(palette));
    const waits = (mark: number): boolean => mark === MARKS.waiting || mark === MARKS.waitingBack;
    for (const onTop of [false, true]) {
      const layer = colours.map((colour, mark) => (waits(mark) === onTop ? colour : 0));
      this.#raster.stamp(ground.spots, marks, layer, radius);
    }
  }
}
