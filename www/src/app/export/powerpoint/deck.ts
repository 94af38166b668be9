import type { Lang } from "../../../i18n/table";
import type { Words } from "../../../ui/picture/picture";

/** What the app gives the script that writes PowerPoint files. */

export interface DeckSlide extends Required<Words> {
  readonly png: Blob;
  /** What the picture shows, for a screen reader and for the speaker's notes. */
  readonly description: string;
}

export interface SlideDeck {
  readonly lang: Lang;
  /** The width of every picture over its height. */
  readonly aspect: number;
  readonly slides: readonly DeckSlide[];
}

export interface PowerPointWriter {
  write(deck: SlideDeck, signal: AbortSignal): Promise<Blob>;
}
