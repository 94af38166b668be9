import type { TemplateResult } from "lit";
import type { Lang } from "../../i18n/table";

export interface Words {
  /** It is empty if the puzzle has none. */
  readonly title: string;
  /** The line under the title. If a search is shown, it is named here or beside its part of the body. */
  readonly subtitle: string;
  /** The sentence that says what the body shows. */
  readonly sentence?: string;
}

/** What an export shows. Its body is made of the same templates as the screen, and gets the same styles. */
export interface Picture extends Words {
  readonly body: TemplateResult;
  /** The body's width in CSS pixels, or `content` if it sets its own. The default is that of a wide screen. */
  readonly width?: number | "content";
  /** The step that it shows, if it shows one. */
  readonly step?: number | undefined;
  readonly lang: Lang;
}

/** A solution or a search, with a picture for each step from 0 to `last`. */
export interface Series {
  readonly last: number;
  /** A search that takes too long is followed only part of the way. */
  readonly hasEnded: boolean;
  /** The pictures may share a canvas, so each must be drawn before the next is asked for. */
  pictureAt(step: number): Picture | Promise<Picture>;
}
