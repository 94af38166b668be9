import type { Pairing } from "../../../engine/types";
import type { Lang } from "../../../i18n/table";
import type { Mark, Scene } from "../../../kinds/grid/picture/scene";
import { cellName, sameCell } from "../../../kinds/grid/squares";
import { boardWords } from "./share-words";
import { tripReveal } from "./shares";

/** A pairing of so few pieces is the point of its picture, and can be read whole. More routes would be a tangle. */
const MOST_ROUTES = 3;

/** A pairing on the board that plays it, `time` moves in. Each piece that has yet to set out has its trip's length. */
export function withPairing(scene: Scene, { trips }: Pairing, time: number, kind: string, lang: Lang): Scene {
  const real = trips.filter(({ length }) => length > 0);
  const startOf = (index: number): number =>
    real.slice(0, index).reduce((sum, { length }) => sum + length, 0);
  // A waiting piece may be away for a moment, having taken over another's trip.
  const waiting = real.filter(
    ({ from }, index) => startOf(index) >= time && scene.pieces.some(({ cell }) => sameCell(cell, from)),
  );
  const badges = waiting.map(
    ({ from, to, length }): Mark => ({
      cell: from,
      badge: { text: `${length}`, kind },
      remark: boardWords[lang].trip(length, cellName(scene.squares, to)),
    }),
  );
  const marked = { ...scene, marks: [...(scene.marks ?? []), ...badges] };
  // Single steps cross nothing, however many they are.
  if (real.filter(({ length }) => length > 1).length > MOST_ROUTES)
    return { ...marked, reveals: waiting.map((trip) => tripReveal(trip)) };
  return { ...marked, arrows: [], routes: real.map(({ from, to }) => ({ from, to, kind })) };
}
