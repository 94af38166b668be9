/** A map's dots and moves, and what a search has done to them. */

import { type Camera, type Projection, pointOf, projectionOf, type Size } from "../../model/map/camera";
import type { Chart } from "../../model/map/mapping";
import { type Flood, MARKS } from "../../model/map/search-log";
import { distanceOf, read } from "../../model/map/space";
import { type Annotations, annotate } from "./annotations";
import { markPixels, type Palette, pixelOf, rampOf } from "./palette";
import { Raster } from "./raster";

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
/** The length of line, in pixels, that can be drawn in a frame. Beyond it, only some of the moves are. */
const MOST_LINE = 1_200_000;

/** That of dots which cover a small share of a picture between them. */
function radiusFor(count: number, extent: number, most: number): number {
  return Math.min(Math.max((0.14 * extent) / Math.sqrt(count), RADIUS.least), most);
}

/** In rings, the moves that are not in the tree would cross the whole disc. */
function edgesOf({ space, places }: Chart): { count: number; end(edge: number, side: number): number } {
  const edges = places.layout === "shape" ? space.whole?.edges : undefined;
  if (edges?.length) return { count: edges.length / 2, end: (edge, side) => read(edges, 2 * edge + side) };
  return { count: space.count, end: (dot, side) => (side ? dot : read(space.parents, dot)) };
}

/** Paints one picture again and again, and keeps the part that a step of the search does not change. */
export class MapPainter {
  readonly #raster: Raster;
  readonly #ground: Int32Array;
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
    const every = Math.max(
      Math.ceil((lineAPixel * Math.min(area, this.size.width * this.size.height)) / MOST_LINE),
      1,
    );
    const opacity = Math.min(Math.max((0.045 * every) / lineAPixel, 0.05), 0.5);
    const colour = pixelOf([palette.edge]);
    for (let edge = 0; edge < count; edge += every)
      this.#raster.line(point(edge, 0), point(edge, 1), colour, opacity);
  }

  #paintDots(scene: MapScene, projection: Projection, palette: Palette): void {
    const { space, places } = scene.chart;
    const { origin, scale } = projection;
    const radius = radiusFor(space.count, this.#extentOf(scene, projection), RADIUS.most);
    const brush = this.#raster.brush(radius * this.ratio, radius > 1 ? 1 : 0.8);
    const whole = scene.flood ? undefined : space.whole;
    const [grey, ramp] = [
      pixelOf(whole ? palette.noWay : palette.unseen),
      rampOf(palette.distance, DISTANCE_SHADES),
    ];
    const shadesAMove = (DISTANCE_SHADES - 1) / (whole?.farthest || 1);
    for (let dot = space.count - 1; dot >= 0; dot--) {
      const distance = whole && distanceOf(whole, dot);
      const colour = distance === undefined ? grey : read(ramp, Math.round(distance * shadesAMove));
      this.#raster.dot(
        origin.x + read(places.x, dot) * scale,
        origin.y + read(places.y, dot) * scale,
        brush,
        colour,
      );
    }
  }

  /** A few dots among many are drawn larger, or they would be lost. */
  #paintFlood(scene: MapScene, { marks, counts }: Flood, projection: Projection, palette: Palette): void {
    const { space, places } = scene.chart;
    const { origin, scale } = projection;
    const extent = this.#extentOf(scene, projection);
    const radius = Math.max(
      radiusFor(space.count, extent, RADIUS.most),
      radiusFor(space.count - counts.none, extent, RADIUS.mostFlooded),
    );
    const brush = this.#raster.brush(radius * this.ratio, 1);
    const colours = markPixels(palette);
    // The frontier goes on top.
    for (const onTop of [false, true]) {
      for (let dot = 0; dot < marks.length; dot++) {
        const mark = read(marks, dot);
        if (mark === MARKS.none || (mark === MARKS.waiting || mark === MARKS.waitingBack) !== onTop) continue;
        this.#raster.dot(
          origin.x + read(places.x, dot) * scale,
          origin.y + read(places.y, dot) * scale,
          brush,
          read(colours, mark),
        );
      }
    }
  }
}
