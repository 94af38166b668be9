import type { GraphScene } from "../../../kinds/graph/picture/scene";
import type { Scene } from "../../../kinds/grid/picture/scene";

/**
 * A worksheet or its key as a plain document of text, tables and diagrams. Lengths are in millimetres.
 *
 * `questions.ts` and `answers.ts` make papers from a sheet's asks, and `html.ts` and `latex.ts` each write them out,
 * so the screen and LaTeX cannot say different things.
 */

export interface Diagram {
  readonly scene: Scene | GraphScene;
  readonly width: number;
  /** Its name for a screen reader. */
  readonly name: string;
  readonly caption?: string;
}

/** A small picture of one state, with a few short lines under it. */
export interface Card {
  readonly diagram: Diagram;
  readonly lines: readonly string[];
}

export interface TableColumn {
  readonly heading: string;
  readonly width: number;
  /** Whether its cells are running text, and so are not centred. */
  readonly isText: boolean;
  /** Whether the table starts again here, beside its earlier rows. */
  readonly restarts: boolean;
}

export interface Table {
  readonly is: "table";
  readonly columns: readonly TableColumn[];
  readonly rows: readonly (readonly string[])[];
  /** Whether its rows are high enough to write in. */
  readonly isBlank: boolean;
}

export type Block =
  /** `lead` is set in bold before the text. */
  | { readonly is: "text"; readonly lead?: string; readonly text: string }
  | { readonly is: "heading"; readonly text: string }
  | { readonly is: "code"; readonly source: string }
  /** Ruled lines to write on, each with its labels. */
  | { readonly is: "room"; readonly lines: readonly (readonly string[])[] }
  /** The words of a solution. They are numbered if each is one move. */
  | { readonly is: "moves"; readonly words: readonly string[]; readonly isNumbered: boolean }
  | { readonly is: "cards"; readonly cards: readonly Card[] }
  | Table;

/** One board. Its heading, its diagrams and what is above and beside them stay on one page. */
export interface Item {
  readonly heading: string | undefined;
  readonly above: readonly Block[];
  readonly diagrams: readonly Diagram[];
  readonly beside: readonly Block[];
  readonly below: readonly Block[];
}

/** One version's questions, or its key. Each starts a new page. */
export interface Paper {
  readonly isKey: boolean;
  readonly title: string;
  readonly version: string | undefined;
  /** The labels of the lines for the student's name and the date. */
  readonly signature: readonly string[];
  readonly brief: readonly Block[];
  readonly goal: Diagram | undefined;
  readonly items: readonly Item[];
}

export const PAPER_SIZES = ["A4", "Letter"] as const;
export type PaperSize = (typeof PAPER_SIZES)[number];

/** The width of the text on A4, which is the narrower size. */
export const TEXT_WIDTH = 180;

/** The gap between two things side by side. */
export const GAP = 5;

/** The least room that is any use beside a diagram. */
const LEAST_BESIDE = { half: 34, whole: 55 };

export function widthOfDiagrams({ diagrams }: Item): number {
  return diagrams.reduce((sum, { width }) => sum + width + GAP, 0);
}

/** Whether an item's diagrams leave room beside them. If not, what would stand there comes under them. */
export function hasRoomBeside(item: Item): boolean {
  return widthOfDiagrams(item) + LEAST_BESIDE.whole <= TEXT_WIDTH;
}

/** Whether an item is so small that two fit across the page. */
export function isHalfWide(item: Item): boolean {
  const isBare = item.above.length === 0 && item.below.length === 0;
  return isBare && widthOfDiagrams(item) + LEAST_BESIDE.half <= (TEXT_WIDTH - GAP) / 2;
}

export function text(sentences: string, lead?: string): Block {
  return { is: "text", text: sentences, ...(lead && { lead }) };
}
