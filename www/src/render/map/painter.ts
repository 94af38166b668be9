/** A map's dots and moves, and what a search has done to them. */

import { type Camera, type Projection, pointOf, projectionOf, type Size } from "../../model/map/camera";
import type { Chart } from "../../model/map/mapping";
import { type Flood, MARKS } from "../../model/map/search-log";
import { distanceOf, type Whole } from "../../model/map/space";
import { remembered } from "../../model/remembered";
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
/** What can be drawn in a frame or two. Beyond it, only some of the moves are. */
const MOST_LINES = { count: 60_000, pixels: 400_000 };

/** That of dots which cover a small share of a picture between them. */
function radiusFor(count: number, extent: number, most: number): number {
  return Math.min(Math.max((0.14 * extent) / Math.sqrt(count), RADIUS.least), most);
}

/** By dot: 0 if it cannot reach the goal, and otherwise from 1 at the goal. */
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

/** Paints one picture again and again, and keeps the part that a step of the search does not change. */
export class MapPainter {
  readonly #raster: Raster;
  readonly #ground: Int32Array;
  #spots: Spots = { pixels: new Int32Array(), within: new Uint8Array() };
  #groundOf: readonly unknown[] = [];
  #floodOf: Flood | undefined;

  /** `size` is in pixels, of which `ratio` go to a CSS pixel. */
  constructor(
    readonly size: Size,
    readonly ratio: number,
  ) {
    this.#raster = new Raster(size, Math.ceil(RADIUS.most * ratio) + 2);
    this.#ground = new Int32Array(this.#raster.pixels.length);
  }

  paint(pen: CanvasRenderingContext2D, scene: MapScene, palette: Palette): void {
    const { chart, camera, flood } = scene;
    const raster = this.#raster;
    const projection = projectionOf(camera, chart.places, this.size);
    const inputs = [chart, camera, palette, !flood];
    const isNew = inputs.some((input, at) => input !== this.#groundOf[at]);
    if (isNew) {
      raster.pixels.fill(pixelOf([palette.paper]));
      this.#spots = raster.spots(chart.places, projection);
      this.#paintEdges(chart, projection, palette);
      this.#paintDots(scene, projection, palette);
      this.#ground.set(raster.pixels);
      this.#groundOf = inputs;
    }
    if (flood && (isNew || flood !== this.#floodOf)) {
      raster.pixels.set(this.#ground);
      this.#paintFlood(scene, flood, projection, palette);
    }
    this.#floodOf = flood;
    pen.putImageData(raster.image, -raster.margin, -raster.margin);
    annotate(pen, scene, (dot) => pointOf(projection, chart.places, dot), palette, this.ratio);
  }

  /** The side of a square as large as the map, in CSS pixels. Dots grow more slowly than the zoom, and so part. */
  #extentOf({ chart: { places }, camera }: MapScene, { scale }: Projection): number {
    return (2 * Math.sqrt(places.halfWidth * places.halfHeight) * scale) / camera.zoom ** 0.25 / this.ratio;
  }

  #paintEdges(chart: Chart, projection: Projection, palette: Palette): void {
    const { count, end } = edgesOf(chart);
    const point = (edge: number, side: number) => pointOf(projection, chart.places, end(edge, side));
    const sample = Array.from({ length: 200 }, (_, index) => Math.floor((index * count) / 200));
    const lengths = sample.map((edge) =>
      Math.hypot(point(edge, 0).x - point(edge, 1).x, point(edge, 0).y - point(edge, 1).y),
    );
    const area = 4 * chart.places.halfWidth * chart.places.halfHeight * projection.scale ** 2;
    const lineAPixel = (count * lengths.reduce((sum, length) => sum + length)) / sample.length / area;
    const inView = Math.min((this.size.width * this.size.height) / area, 1);
    const every = Math.ceil(
      inView * Math.max((lineAPixel * area) / MOST_LINES.pixels, count / MOST_LINES.count),
    );
    const opacity = Math.min(Math.max((0.045 * every) / lineAPixel, 0.05), 0.5);
    const colour = pixelOf([palette.edge]);
    for (let edge = 0; edge < count; edge += every)
      this.#raster.line(point(edge, 0), point(edge, 1), colour, opacity);
  }

  #paintDots(scene: MapScene, projection: Projection, palette: Palette): void {
    const { space } = scene.chart;
    const radius = radiusFor(space.count, this.#extentOf(scene, projection), RADIUS.most);
    const whole = scene.flood ? undefined : space.whole;
    const shades = whole ? distanceShades(whole) : new Uint8Array(space.count);
    const colours = Int32Array.of(
      pixelOf(whole ? palette.noWay : palette.unseen),
      ...rampOf(palette.distance, DISTANCE_SHADES),
    );
    this.#raster.stamp(this.#spots, shades, colours, radius * this.ratio, radius > 1 ? 1 : 0.8);
  }

  /** A few dots among many are drawn larger, or they would be lost. The frontier goes on top. */
  #paintFlood(scene: MapScene, { marks, counts }: Flood, projection: Projection, palette: Palette): void {
    const { count } = scene.chart.space;
    const extent = this.#extentOf(scene, projection);
    const radius = Math.max(
      radiusFor(count, extent, RADIUS.most),
      radiusFor(count - counts.none, extent, RADIUS.mostFlooded),
    );
    const colours = Int32Array.from(markPixels(palette));
    const waits = (mark: number): boolean => mark === MARKS.waiting || mark === MARKS.waitingBack;
    for (const onTop of [false, true]) {
      const layer = colours.map((colour, mark) => (waits(mark) === onTop ? colour : 0));
      this.#raster.stamp(this.#spots, marks, layer, radius * this.ratio);
    }
  }
}
