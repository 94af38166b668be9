import type { Places } from "./layout";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Which part of a map is in view: the place at the middle, and how many times as large as when the whole fits. */
export interface Camera extends Point {
  readonly zoom: number;
}

/** A place is at `origin + place * scale` in the picture. */
export interface Projection {
  readonly origin: Point;
  readonly scale: number;
}

export const WHOLE_VIEW: Camera = { x: 0, y: 0, zoom: 1 };
export const MOST_ZOOM = 256;
/** The share of the picture that the whole map fills, which leaves room for the names of its ends. */
const FILL = 0.9;

export function projectionOf(camera: Camera, places: Places, { width, height }: Size): Projection {
  const scale = (camera.zoom * FILL * Math.min(width / places.halfWidth, height / places.halfHeight)) / 2;
  return { scale, origin: { x: width / 2 - camera.x * scale, y: height / 2 - camera.y * scale } };
}

export function pointOf({ origin, scale }: Projection, places: Places, dot: number): Point {
  return { x: origin.x + (places.x[dot] ?? 0) * scale, y: origin.y + (places.y[dot] ?? 0) * scale };
}

/**
 * The camera after a gesture that magnifies by `factor`, and takes what was at `from` in the picture to `to`.
 * The map never leaves the view.
 */
export function moved(
  camera: Camera,
  places: Places,
  size: Size,
  from: Point,
  to: Point,
  factor = 1,
): Camera {
  const { origin, scale } = projectionOf(camera, places, size);
  const zoom = Math.min(Math.max(camera.zoom * factor, 1), MOST_ZOOM);
  const after = (scale * zoom) / camera.zoom;
  const middle = (axis: "x" | "y", side: number, half: number): number => {
    const wanted = (from[axis] - origin[axis]) / scale - (to[axis] - side / 2) / after;
    const reach = half * (1 - 1 / zoom ** 2);
    return Math.min(Math.max(wanted, -reach), reach);
  };
  return {
    zoom,
    x: middle("x", size.width, places.halfWidth),
    y: middle("y", size.height, places.halfHeight),
  };
}

/** The nearest dot within `reach` of a point, of those that `counts`. */
export function nearestDot(
  { origin, scale }: Projection,
  places: Places,
  point: Point,
  reach: number,
  counts: (dot: number) => boolean = () => true,
): number | undefined {
  const x = (point.x - origin.x) / scale;
  const y = (point.y - origin.y) / scale;
  let least = (reach / scale) ** 2;
  let nearest: number | undefined;
  for (let dot = 0; dot < places.x.length; dot++) {
    const apart = ((places.x[dot] ?? 0) - x) ** 2 + ((places.y[dot] ?? 0) - y) ** 2;
    if (apart < least && counts(dot)) {
      least = apart;
      nearest = dot;
    }
  }
  return nearest;
}
