import {
  faChessBishop,
  faChessKing,
  faChessKnight,
  faChessQueen,
  faChessRook,
  type IconDefinition,
} from "@fortawesome/free-solid-svg-icons";
import { mdiCarSide, mdiDuck, mdiRobot, mdiRocket, mdiSailBoat, mdiTeddyBear } from "@mdi/js";
import type { Board } from "../engine/types";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { EMPTY, labelsOf, movementOf, WALL } from "../model/squares";

/** An icon's path, the box it was drawn in, and its height on a cell 100 wide. */
export interface Figure {
  readonly path: string;
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly chessman: boolean;
}

/** How a label is drawn. It follows from the label itself, so editing the board does not repaint it. */
export interface Look {
  /** A tile has no icon: it shows its label. */
  readonly icon?: Figure | undefined;
  readonly tone: string;
  /** Whether the label is written on the piece, where shape and lightness would not tell it apart. */
  readonly tagged: boolean;
}

function chessman({ icon: [width, height, , , path] }: IconDefinition): Figure {
  return { path: `${path}`, width, height, size: 64, chessman: true };
}

const CHESS = {
  king: chessman(faChessKing),
  knight: chessman(faChessKnight),
  rook: chessman(faChessRook),
  bishop: chessman(faChessBishop),
  queen: chessman(faChessQueen),
};
const TOYS = [mdiSailBoat, mdiTeddyBear, mdiCarSide, mdiRocket, mdiRobot, mdiDuck].map(
  (path): Figure => ({ path, width: 24, height: 24, size: 54, chessman: false }),
);
const SHADES: ReadonlyMap<string, "white" | "black"> = new Map([
  ["0", "white"],
  ["W", "white"],
  ["1", "black"],
  ["B", "black"],
]);

/** Stepping pieces are tiles once the labels count past 1, and toys until then. */
export function isNumbered(labels: readonly string[]): boolean {
  return labels.some((label) => Number(label) > 1);
}

export function looksOf(board: Board, labels: readonly string[] = labelsOf(board)): (label: string) => Look {
  const numbered = isNumbered(labels);
  const plain = (label: string): Omit<Look, "tagged"> => {
    const movement = movementOf(board, label);
    if (movement === "step" && numbered) return { tone: "tile" };
    const hue = (label.codePointAt(label.length - 1) ?? 0) % TOYS.length;
    if (movement === "step") return { icon: TOYS[hue], tone: `hue${hue}` };
    return { icon: CHESS[movement], tone: SHADES.get(label) ?? `hue${hue}` };
  };
  const alike = (one: string, other: string): boolean =>
    one !== other &&
    plain(one).icon === plain(other).icon &&
    !(SHADES.has(one) && SHADES.has(other) && plain(one).tone !== plain(other).tone);
  return (label) => {
    const look = plain(label);
    return { ...look, tagged: look.icon !== undefined && labels.some((other) => alike(label, other)) };
  };
}

/** What a square holds, in words: "black knight", "tile 7", "empty". */
export function squareNames(
  board: Board,
  lang: Lang,
  labels: readonly string[] = labelsOf(board),
): (square: string) => string {
  const words = commonWords[lang];
  const lookOf = looksOf(board, labels);
  return (square) => {
    if (square === EMPTY) return words.empty;
    if (square === WALL) return words.wall;
    const { tone, tagged } = lookOf(square);
    const piece = tone === "tile" ? words.tile : words.pieces[movementOf(board, square)];
    if (tagged || (tone !== "white" && tone !== "black"))
      return labels.length > 1 ? `${piece} ${square}` : piece;
    return [words[tone], piece].join(lang === "zh" ? "" : " ");
  };
}
