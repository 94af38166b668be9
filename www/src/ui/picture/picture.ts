import type { TemplateResult } from "lit";
import type { Lang } from "../../i18n/table";

/** What an export shows. Its body is made of the same templates as the screen, and gets the same styles. */
export interface Picture {
  readonly title: string;
  /** The line under the title. If a search is shown, it is named here or beside its part of the body. */
  readonly subtitle: string;
  /** The sentence that says what the body shows. */
  readonly sentence?: string;
  /** The sentence keeps room for this many lines, so that the body holds still from one frame to the next. */
  readonly sentenceLines?: number;
  readonly body: TemplateResult;
  /** The body's width in CSS pixels, or `content` if it sets its own. The default is that of a wide screen. */
  readonly width?: number | "content";
  readonly lang: Lang;
}

/** A picture that changes with time. */
export interface Film {
  /** The times that get a frame, in order. */
  readonly instants: readonly number[];
  /** A few times whose pictures have all of the film's colours between them. Every frame is as large as the largest. */
  readonly samples: readonly number[];
  pictureAt(time: number): Picture;
  /** How long a frame is shown, in milliseconds. */
  delayAt(time: number): number;
}

/** How long a film rests on its first frame and its last. */
export const HOLD_MS = 1600;
