import type { Playhead } from "./playhead/playhead";

/** Decides what a screen reader is told. An element has one announcer, and one live region that shows its text. */
export class Announcer {
  text = "";
  /** The subject that each caller of `follow` last gave. */
  readonly #told = new WeakMap<object, unknown>();

  constructor(
    private readonly playhead: Pick<Playhead, "isHurrying">,
    private readonly changed: () => void,
  ) {}

  say(text: string): void {
    this.text = text;
    this.changed();
  }

  /**
   * Keeps up with something that changes, such as the step of a search, and says each new `subject` once.
   * The subject that a source opens on is no news. Steps that fly past are not said, but the one that playback
   * rests on is.
   */
  follow(source: object, subject: unknown, text: () => string | undefined): void {
    const isFirst = !this.#told.has(source);
    if (!isFirst && (subject === this.#told.get(source) || this.playhead.isHurrying)) return;
    this.#told.set(source, subject);
    const news = isFirst ? undefined : text();
    if (news) this.say(news);
  }
}
