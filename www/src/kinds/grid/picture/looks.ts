import {
  faChessBishop,
  faChessKing,
  faChessKnight,
  faChessQueen,
  faChessRook,
  type IconDefinition,
} from "@fortawesome/free-solid-svg-icons";
import { mdiCarSide, mdiDuck, mdiRobot, mdiRocket, mdiSailBoat, mdiTeddyBear } from "@mdi/js";
import type { Board, Movement } from "../../../engine/types";
import { commonWords } from "../../../i18n/common";
import { type Lang, punctuation } from "../../../i18n/table";
import { areAlike, hasBlocks, hasOpenGoal, shownLabels } from "../blocks";
import { BOX, PLAYER } from "../level";
import { levelWords } from "../level-words";
import { ANY, EMPTY, labelsOf, movementOf, WALL } from "../squares";
import { blockLook } from "./block";
import type { Emblem, Look } from "./look";

function chessman({ icon: [width, height, , , path] }: IconDefinition): Emblem {
  return { path: `${path}`, width, height, size: 64, chessman: true };
}

const CHESS: Partial<Record<Movement, Emblem>> = {
  king: chessman(faChessKing),
  knight: chessman(faChessKnight),
  rook: chessman(faChessRook),
  bishop: chessman(faChessBishop),
  queen: chessman(faChessQueen),
};
const TOYS = [mdiSailBoat, mdiTeddyBear, mdiCarSide, mdiRocket, mdiRobot, mdiDuck].map(
  (path): Emblem => ({ path, width: 24, height: 24, size: 54, chessman: false }),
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

/** `drawn` are the labels of a board that is being drawn, on which every piece shows its own. */
export function looksOf(board: Board, drawn?: readonly string[]): (label: string) => Look {
  const labels = drawn ?? labelsOf(board);
  if (hasBlocks(board)) {
    return (label) => {
      const movement = movementOf(board, label);
      // A rook's move is the usual one for a block, and needs no emblem.
      return blockLook(board, label, movement === "rook" ? undefined : CHESS[movement], drawn !== undefined);
    };
  }
  const numbered = isNumbered(labels);
  const free =
    hasOpenGoal(board) && !drawn ? labels.filter((label) => !shownLabels(board).includes(label)) : [];
  const plain = (label: string): Omit<Look, "tagged"> => {
    const chessman = CHESS[movementOf(board, label)];
    const hue = (label.codePointAt(label.length - 1) ?? 0) % TOYS.length;
    const icon = chessman ?? (numbered ? undefined : TOYS[hue]);
    if (free.includes(label) && free.some((other) => other !== label && areAlike(board, label, other)))
      return { icon, tone: "spare", nameless: true };
    return { icon, tone: icon ? (chessman && SHADES.get(label)) || `hue${hue}` : "tile" };
  };
  const alike = (one: string, other: string): boolean =>
    one !== other &&
    plain(one).icon === plain(other).icon &&
    !plain(other).nameless &&
    !(SHADES.has(one) && SHADES.has(other) && plain(one).tone !== plain(other).tone);
  return (label) => {
    const look = plain(label);
    const hasEmblem = look.icon !== undefined && !look.nameless;
    return { ...look, tagged: hasEmblem && labels.some((other) => alike(label, other)) };
  };
}

/** What a square holds, in words: "black knight", "tile 7", "empty". */
export function squareNames(board: Board, lang: Lang, drawn?: readonly string[]): (square: string) => string {
  const words = commonWords[lang];
  const labels = drawn ?? labelsOf(board);
  const lookOf = looksOf(board, labels);
  return (square) => {
    if (square === EMPTY) return words.empty;
    if (square === WALL) return words.wall;
    if (square === ANY) return words.anything;
    if (board.rules) return levelWords[lang][square === PLAYER ? "player" : square === BOX ? "box" : "dot"];
    const { tone, tagged, block } = lookOf(square);
    const movement = movementOf(board, square);
    if (block) {
      const name = `${movement === "car" ? words.pieces.car : words.block} ${square}`;
      return block.starred ? words.starred(name) : name;
    }
    const piece = tone === "tile" ? words.tile : words.pieces[movement];
    if (tagged || (tone !== "white" && tone !== "black"))
      return labels.length > 1 ? `${piece} ${square}` : piece;
    return [words[tone], piece].join(punctuation[lang].space);
  };
}
