import type { Picture, Series } from "../../ui/picture/picture";
import type { Arrangement, Inks } from "./arrangement";
import { arrange } from "./arrangement";
import { inkOf } from "./ink";
import { whileLaidOut } from "./lay-out";
import type { Parts } from "./parts";
import { shownWords } from "./parts";
import { snapped } from "./svg/box";
import { flatten } from "./svg/flatten";
import { tag } from "./svg/tag";
import type { Work } from "./work";
import { eachInTurn } from "./work";

/** From a picture's templates to shapes that are ready to be saved. */

export interface PlacedCanvas {
  readonly canvas: HTMLCanvasElement;
  readonly place: DOMRect;
}

export interface Drawn {
  /** What a screen reader calls the picture. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly fontFamily: string;
  /** Everything but the canvases, as SVG content. */
  readonly markup: string;
  /** These lie over the markup. */
  readonly canvases: readonly PlacedCanvas[];
}

function inksOf(root: HTMLElement): Inks {
  return [...root.children].map(inkOf);
}

/** An arrangement that the pictures of all these steps fit. */
export async function arrangementOf(
  { pictureAt }: Pick<Series, "pictureAt">,
  steps: readonly number[],
  parts: Parts,
  work: Work,
): Promise<Arrangement> {
  const measure = async (step: number): Promise<Inks> =>
    whileLaidOut(await pictureAt(step), parts, work.control.signal, async (root) => inksOf(root));
  return arrange(await eachInTurn(steps, work, measure));
}

/** With no `arrangement`, the picture is cropped to itself. */
export function draw(
  picture: Picture,
  parts: Parts,
  signal?: AbortSignal,
  arrangement?: Arrangement,
): Promise<Drawn> {
  return whileLaidOut(picture, parts, signal, async (root) => {
    const { width, height, left, tops } = arrangement ?? arrange([inksOf(root)]);
    let markup = tag("rect", { width, height, fill: "#ffffff" });
    const canvases: PlacedCanvas[] = [];
    for (const [index, block] of [...root.children].entries()) {
      const corner = snapped(block.getBoundingClientRect());
      const across = left - corner.x;
      const down = (tops[index] ?? 0) - corner.y;
      markup += tag("g", { transform: `translate(${across} ${down})` }, await flatten(block, signal));
      for (const canvas of block.querySelectorAll("canvas")) {
        const box = snapped(canvas.getBoundingClientRect());
        canvases.push({ canvas, place: new DOMRect(box.x + across, box.y + down, box.width, box.height) });
      }
    }
    const fontFamily = getComputedStyle(root).fontFamily.replaceAll('"', "'");
    const { title, subtitle } = shownWords(picture, parts);
    return { name: title || subtitle, width, height, fontFamily, markup, canvases };
  });
}
