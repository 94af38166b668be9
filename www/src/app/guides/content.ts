/** The shape of the guides, as the build reads them from docs/guides/. */

import type { Lang } from "../../i18n/table";

/** A value for each guide's id, in each language. */
export type ByGuide<Value> = Readonly<Record<string, Readonly<Record<Lang, Value>>>>;

export interface GuideText {
  readonly title: string;
  /** The HTML above the picture. It is from our own Markdown, never a user's text. */
  readonly example: string;
  /** The picture's alternative text. */
  readonly caption: string;
  /** The HTML below the picture. */
  readonly rest: string;
}
