import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { Line } from "../model/line";
import { hasFlag, isLarge, isMaze } from "../model/maze";
import { titleOf } from "../render/heading";
import { moment, still } from "../render/scene";
import { captioned, MAZE_SIZE, row, titled } from "./drawing";
import { type Solution, stepName } from "./pictures";
import { painted } from "./svg";

/** The instants of a move that get a frame; the piece is at rest in the last. */
const PHASES = [0.13, 0.26, 0.39, 0.52, 0.65, 1];
const DELAY_MS = { moving: 50, resting: 500, ends: 1600 };
/** The index past the palette's colours, for a pixel that the frame before has already drawn. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** A long route through a maze is shown in at most this many frames, with no rests. */
const MOST_HURRIED = 100;

function isHurried({ board, moves }: Solution): boolean {
  return isMaze(board) && moves.length * PHASES.length > MOST_HURRIED;
}

function instantsOf(solution: Solution): number[] {
  const { moves } = solution;
  if (!isHurried(solution)) return [0, ...moves.flatMap((_, made) => PHASES.map((phase) => made + phase))];
  return Array.from({ length: MOST_HURRIED + 1 }, (_, frame) => (frame * moves.length) / MOST_HURRIED);
}

/** The solution as a looping GIF. The page gets a turn between frames. */
export async function gifOf(
  solution: Solution,
  lang: Lang,
  signal: AbortSignal,
  report: (part: number) => void,
): Promise<Blob> {
  const { board, moves, verdict } = solution;
  const line = new Line(solution, moves);
  const goal = hasFlag(board) ? [] : [captioned(still(board, board.goal), 140, commonWords[lang].goal)];
  const size = isLarge(board) ? MAZE_SIZE : 360;
  const pixelsAt = async (time: number): Promise<ImageData> => {
    const now = captioned(moment(board, line, time), size, stepName(solution, Math.ceil(time), lang));
    const context = await painted(titled(titleOf(board, lang), verdict, row([now, ...goal], 24), lang), 1);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  // One palette, so that no colour flickers. The start lacks the colours that mark a move.
  const samples = [await pixelsAt(0), await pixelsAt(0.5), await pixelsAt(moves.length)];
  const sampled = await new Blob(samples.map(({ data }) => data)).arrayBuffer();
  const palette = quantize(new Uint8ClampedArray(sampled), UNCHANGED);
  const table = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const time of instantsOf(solution)) {
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    const { data, width, height } = await pixelsAt(time);
    const indices = applyPalette(data, palette);
    const changes = indices.map((colour, index) => (colour === before?.[index] ? UNCHANGED : colour));
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : table,
      delay:
        DELAY_MS[
          time % moves.length === 0 ? "ends" : time % 1 > 0 || isHurried(solution) ? "moving" : "resting"
        ],
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = indices;
    report(time / moves.length);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
