/** The shape of a guide in one language, as the build reads it from docs/guides/. */

export interface GuideText {
  readonly title: string;
  /** Our own Markdown, never a user's text. */
  readonly html: string;
}
