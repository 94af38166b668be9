/** Links, format 1: query pairs after the `#`. Every later release must read what this one writes. */

import type { Code } from "../engine/code";
import { LANGUAGES } from "../engine/code";
import { core } from "../engine/core";
import { Fault } from "../engine/fault";
import { hasGrid } from "../kinds";
import { hasOpenGoal } from "../kinds/grid/blocks";
import {
  type Cell,
  cellName,
  cellNamed,
  clampCell,
  countOf,
  labelsOf,
  type Move,
  type Squares,
  sameCell,
} from "../kinds/grid/squares";
import { Line } from "../kinds/line";

const VERSION = "1";

/** The element's attributes that a link carries under their own names. */
export const LINK_FLAGS = ["autoplay", "loop", "challenge"] as const;
export const LINK_VALUES = [
  "figure",
  "mode",
  "exercise",
  "algorithm",
  "heuristic",
  "weight",
  "variant",
  "ties",
  "step",
  "range",
  "stops",
  "speed",
  "controls",
  "theme",
  "lang",
] as const;

/** A link's pairs, with the puzzle as text. Keys that this release does not know are kept and ignored. */
export interface Link {
  readonly puzzle?: string | undefined;
  readonly keys: LinkKeys;
}

export type LinkKeys = Readonly<Record<string, string | undefined>>;

export class LinkError extends Error {
  /** `version` is set for a link from a later release; otherwise it is damaged or cut off. */
  constructor(readonly version?: string) {
    super();
  }
}

export function encodeBytes(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function decodeBytes(encoded: string): Uint8Array {
  const binary = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
}

export function encodeText(text: string): string {
  return encodeBytes(new TextEncoder().encode(text));
}

function decodeText(encoded: string): string {
  return new TextDecoder("utf-8", { fatal: true }).decode(decodeBytes(encoded));
}

/** The function that a link carries. Throws a `LinkError` if it is damaged. */
export function codeIn({ code, language: named }: LinkKeys): Code | undefined {
  if (!code) return undefined;
  const language = named ? LANGUAGES.find((known) => known === named.toLowerCase()) : "javascript";
  if (!language) throw new LinkError();
  try {
    return { language, source: decodeText(code) };
  } catch {
    throw new LinkError();
  }
}

/** The keys that carry a function. JavaScript is the default, so it is not named. */
export function codeKeys(code: Code | undefined): LinkKeys {
  if (!code?.source) return {};
  return {
    ...(code.language !== "javascript" && { language: code.language }),
    code: encodeText(code.source),
  };
}

/** After a puzzle, the version comes last. A link that was cut anywhere then has none, and is refused. */
export function writeLink({ puzzle, keys }: Link): string {
  const ordered = puzzle
    ? { boards: keys.boards, p: encodeText(puzzle), ...keys, v: VERSION }
    : { v: VERSION, ...keys };
  const pairs = Object.entries(ordered).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return `#${new URLSearchParams(pairs)}`;
}

/** The punctuation of a sentence round a link, which is often copied with it. No value that Fewest writes last ends so. */
const TRAILING_PUNCTUATION = /[\s.,;:!?'")\]>。，；：！？”’）」]+$/u;

/** The pairs of a hash. Throws a `LinkError` if it ends inside the key that would have hidden the answer. */
function pairsIn(hash: string): LinkKeys {
  const pairs = [...new URLSearchParams(hash.replace(/^#/, ""))];
  const [key = "", typed = ""] = pairs.pop() ?? [];
  const value = typed.replace(TRAILING_PUNCTUATION, "");
  if (pairs.length > 0 && key && !value && "challenge".startsWith(key)) throw new LinkError();
  return Object.fromEntries(key ? [...pairs, [key, value]] : pairs);
}

/** Any other cut breaks a row, but one inside the last label, 15 to 1, leaves text that still reads. */
function endsMidLabel(text: string, puzzle: string): boolean {
  const { board } = core.describe(puzzle);
  if (!hasGrid(board)) return false;
  const last = board.goal.flat().at(-1) ?? "";
  const short = (label: string): boolean => countOf(board.goal, label) < countOf(board.start, label);
  // An open goal is short of pieces by design, so there only the label itself can tell.
  const isOdd = !hasOpenGoal(board) || countOf(board.goal, last) > countOf(board.start, last);
  const mayBeCut = labelsOf(board).some((label) => label.startsWith(last) && short(label));
  return text.endsWith(` ${last}`) && isOdd && mayBeCut;
}

/** Reads a location's hash. An empty one, or a plain anchor, is no link. Throws a `LinkError`. */
export function readLink(hash: string): Link | undefined {
  const { v, p, ...keys } = pairsIn(hash);
  if (v === undefined && p === undefined) return undefined;
  if (v !== VERSION) throw new LinkError(Number(v) > Number(VERSION) ? v : undefined);
  if (p === undefined) return { keys };
  try {
    const puzzle = decodeText(p);
    const { puzzles } = core.read(puzzle);
    const whole = !(puzzles.length < Number(keys.boards)) && !endsMidLabel(puzzle, puzzles.at(-1) ?? "");
    if (whole) return { puzzle, keys };
  } catch {
    // Whatever the fault, its place in the decoded text would mean nothing to the link's reader.
  }
  throw new LinkError();
}

/** Moves as a link holds them: `a3c2.c3a2`. */
export function writeMoves(squares: Squares, moves: readonly Move[]): string {
  return moves.map(({ from, to }) => cellName(squares, from) + cellName(squares, to)).join(".");
}

/** Throws a `LinkError` unless the moves are legal and end at the goal. */
export function readMoves(puzzle: string, text: string): Move[] {
  const described = core.describe(puzzle);
  if (!hasGrid(described.board)) throw new LinkError();
  const { start } = described.board;
  const cell = (name: string): Cell => {
    const named = cellNamed(start, name);
    if (!sameCell(named, clampCell(start, named))) throw new LinkError();
    return named;
  };
  const moves = text.split(".").map((name) => {
    const [, from, to] = /^([a-z]{1,2}\d{1,3})([a-z]{1,2}\d{1,3})$/.exec(name) ?? [];
    if (!from || !to) throw new LinkError();
    return { from: cell(from), to: cell(to) };
  });
  try {
    if (new Line(described, moves).after(moves.length).solved) return moves;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
  throw new LinkError();
}
