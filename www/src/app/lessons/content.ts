/** The shape of a lesson, as the build reads it from www/lessons/. */

/** A step of a search or a solution. */
export type Stop = number | "end";

export interface LessonBoard {
  readonly puzzle?: string | undefined;
  readonly keys: Readonly<Record<string, string>>;
}

/** HTML that the build made from a lesson's Markdown. It never holds a user's text, so it is shown unescaped. */
interface Markup<Kind> {
  readonly kind: Kind;
  readonly html: string;
}

/** One picture, or two side by side that go through the same stops. */
export interface Figures {
  readonly kind: "figures";
  readonly boards: readonly LessonBoard[];
  /** The step that they show when the lesson is read as a page. */
  readonly readingStop: Stop;
  /** The steps that they show when the lesson is presented, one for each press of the clicker. */
  readonly stops: readonly Stop[];
}

/** The whole element, for the reader to work in. */
export interface LessonExercise {
  readonly kind: "exercise";
  readonly board: LessonBoard;
}

/** A prediction. The reader picks one of its choices, or writes an answer if it has none. */
export interface Question extends Markup<"question"> {
  readonly choices?: readonly { readonly text: string; readonly isRight: boolean }[];
}

/** What a slide says. The point that comes straight after a question is its answer. */
export type SlideLine = Markup<"point"> | Question;

/** What a slide shows. */
export type Exhibit = Figures | Markup<"table"> | { readonly kind: "code"; readonly text: string };

/** What the page shows and the slides leave out. */
type Reading = Markup<"text"> | LessonExercise | { readonly kind: "program"; readonly text: string };

export type Part = SlideLine | Exhibit | Reading;

export interface Section {
  readonly title: string;
  /** Whatever follows a question is kept back until the reader has answered it. */
  readonly parts: readonly Part[];
}

/** How a lesson or a track is named in the list of lessons. */
export interface Heading {
  readonly title: string;
  readonly summary: string;
}

/** A lesson in one language. */
export interface Text extends Heading {
  /** The figure that the lesson opens on. Its puzzle is also the lesson's picture in the list. */
  readonly cover: Figures;
  readonly sections: readonly Section[];
}
