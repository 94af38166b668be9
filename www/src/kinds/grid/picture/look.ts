/** How a piece is drawn. looks.ts chooses a look for each label. */

import type { Shape } from "../blocks";

/** An icon's path, the box it was drawn in, and its height on a cell 100 wide. */
export interface Emblem {
  readonly path: string;
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly chessman: boolean;
}

export interface BlockLook {
  readonly shape: Shape;
  /** Whether it is the one piece that the goal is about. */
  readonly starred: boolean;
  /** The way that a car faces, in degrees clockwise from the right. */
  readonly heading?: number | undefined;
}

/** How a label is drawn. It follows from the label itself, so editing the board does not repaint it. */
export interface Look {
  /** A tile has no icon: it shows its label. */
  readonly icon?: Emblem | undefined;
  readonly tone: string;
  /** Whether the label is written on the piece, where shape and lightness would not tell it apart. */
  readonly tagged: boolean;
  /** Whether it shows nothing of its label, since a search may give it another's. */
  readonly nameless?: boolean;
  readonly block?: BlockLook;
}
