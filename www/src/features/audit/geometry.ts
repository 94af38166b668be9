/** Where everything lies in the plot of h against the true distance. Places and sizes are percentages. */

import type { Audit } from "../../engine/types";

/** The least sizes of a dot and of an overestimate's mark, so that even a single state can be seen. */
const LEAST_DOT = 0.17;
const LEAST_PEAK = 0.65;
/** A second heuristic stands this much of a column to the right of the first. */
const RIVAL_SHIFT = 0.42;

export interface Point {
  readonly distance: number;
  readonly h: number;
  readonly count: number;
  /** Whether it is of the heuristic that is laid over the other. */
  readonly isRival: boolean;
  /** Its place, measured from the plot's left edge. */
  readonly x: number;
  /** How much of its box's width it takes, from 0 to 1. */
  readonly size: number;
}

export interface Geometry {
  x(distance: number): number;
  /** The place of a value of h, measured from the plot's top edge. */
  y(h: number): number;
  readonly ticks: { readonly distance: number[]; readonly h: number[] };
  /** The room that each point has. */
  readonly box: { readonly width: number; readonly height: number };
  readonly points: readonly Point[];
  /** The distance at which the diagonal leaves the plot. */
  readonly end: number;
  /** The distance past which the layers were only sampled, if any were. */
  readonly edge: number | undefined;
}

function ticks(last: number): number[] {
  const gap = [1, 2, 5, 10, 20, 50, 100, 200].find((size) => last / size <= 10) ?? Math.ceil(last / 10);
  return Array.from({ length: Math.floor(last / gap) + 1 }, (_, index) => index * gap);
}

function pointsAt(distance: number, layer: readonly number[], scale: number): Omit<Point, "isRival" | "x">[] {
  const total = layer.reduce((sum, count) => sum + count, 0);
  return layer.flatMap((count, index) => {
    const h = index * scale;
    const size = Math.max(Math.sqrt(count / total), h > distance ? LEAST_PEAK : LEAST_DOT);
    return count > 0 ? [{ distance, h, count, size }] : [];
  });
}

export function geometryOf({ counts, radius, farthest, scale }: Audit, rival?: Audit): Geometry {
  const series = rival ? [counts, rival.counts] : [counts];
  const columns = Math.max(counts.length, 2);
  const rows = series
    .flat()
    .reduce((most, layer) => Math.max(most, layer.length + 1), Math.ceil(columns * 0.6));
  const room = (cells: number): number => Math.min(Math.max(110 / cells, 2), 9);
  const x = (distance: number): number => ((distance / scale + 0.5) / columns) * 100;
  const placed = (layers: number[][], index: number): Point[] =>
    layers
      .flatMap((layer, distance) => pointsAt(distance * scale, layer, scale))
      .map((point) => ({
        ...point,
        isRival: index > 0,
        x: x(point.distance + index * RIVAL_SHIFT * scale),
      }));
  return {
    x,
    y: (h) => 100 - ((h / scale + 0.5) / rows) * 100,
    ticks: { distance: ticks((columns - 1) * scale), h: ticks((rows - 1) * scale) },
    box: { width: room(columns) * (rival ? 0.7 : 1), height: room(rows) },
    points: series.flatMap(placed),
    end: (Math.min(columns, rows) - 0.5) * scale,
    edge: radius < farthest ? radius + 0.5 : undefined,
  };
}
