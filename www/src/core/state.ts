/**
 * All that an element knows, as plain data. Work in progress, such as a running search, is not part of it.
 *
 * A feature adds its own fields to `Choices`, `Settings`, `Progress` and `Viewing`, from its own `state.ts`. The
 * interface that it picks decides how long a field lasts. The state changes only through `Store.dispatch`, which
 * applies an `Action` to it.
 */

import type { Switch } from "../engine/catalogue";
import type { Message, Options } from "../engine/types";
import type { Family } from "../kinds/grid/family";
import type { Move } from "../kinds/grid/squares";
import type { Deck } from "./deck";
import type { History } from "./history";

/** The values of the attribute `mode`, in the order of their tabs. */
export const MODE_NAMES = ["edit", "watch", "play", "search", "quiz"] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** The pictures that an author can embed alone. */
export const FIGURES = ["board", "tree", "map", "compare", "table"] as const;
/** The lessons can also embed a search's chart, one of its states, and the narrow passes of a map. */
export const LESSON_FIGURES = ["chart", "state", "passes"] as const;
export type FigureKind = (typeof FIGURES | typeof LESSON_FIGURES)[number];

/** An algorithm and its settings, as they were asked for. Whatever is absent is left to the default. */
export type Method = Pick<Options, "algorithm" | "heuristic" | "weight" | "ties" | Switch>;

/** What an author has asked for, by attributes or by a link. */
export interface AuthorSettings {
  readonly method?: Method | undefined;
  readonly figure?: FigureKind | undefined;
  readonly range?: string | undefined;
  readonly stops?: string | undefined;
  /** The searches of a figure that compares. */
  readonly race?: string | undefined;
  readonly speed?: number | undefined;
  readonly controls?: string | undefined;
  readonly autoplay?: boolean | undefined;
  readonly loop?: boolean | undefined;
  readonly challenge?: boolean | undefined;
  /** The app waits for Solve to be pressed. An embedded board solves itself. */
  readonly waits?: boolean | undefined;
  /** A class is watching, and gets to guess before it sees an answer. */
  readonly presenting?: boolean | undefined;
}

/** What a link asks of the app. It lasts only as long as the link's boards. */
export interface LinkSettings extends AuthorSettings {
  /** A link to a search or a quiz names the method of that mode alone. */
  readonly methodFor?: "search" | "quiz" | undefined;
}

/**
 * What the reader has chosen for one family of puzzles, such as the algorithm, in groups. Every field of a group is
 * optional.
 */
// biome-ignore lint/suspicious/noEmptyInterface: The features add the groups.
export interface Choices {}

/** What the reader has set for every puzzle, in groups. Every field of a group is optional. */
export interface Settings {
  readonly speeds: { readonly [Mode in ModeName]?: number | undefined };
}

/** What the reader has achieved on one board. It stays with the board, whatever its title or its deck. */
export interface Progress {
  /** The best solution found, while it is not proved. Another search might not find it again. */
  readonly best?: readonly Move[] | undefined;
  /** Whether the board came as a challenge, whose answer the reader has not yet asked for. */
  readonly isChallenge?: boolean | undefined;
}

/** How a board of an open document is being looked at. It starts afresh each time that the board is opened. */
export interface Viewing {
  /** Whether the reader has asked for the solution. */
  readonly asked?: boolean | undefined;
  /** The modes in which the reader has asked for what a challenge hides. */
  readonly revealed?: readonly ModeName[] | undefined;
  readonly watchStep?: number | undefined;
  /** The solution that `watchStep` counts along, since another search might find a different one. */
  readonly watched?: readonly Move[] | undefined;
}

/** The text box as its author left it. Its text is never reformatted under their hands. */
export interface Draft {
  readonly text: string;
  /** The text stands for `count` boards of the deck, from the index `first`. */
  readonly first: number;
  readonly count: number;
  /** Why the text does not read as a puzzle. Such a draft is kept until it is mended or discarded. */
  readonly mistake?: Message | undefined;
}

/** A document at one moment of the history. A document is a drawing, or a deck of boards. */
export interface Version extends Deck {
  /** The id of the document, which all its versions share. */
  readonly document: string;
  /** Whether the reader drew, typed or pasted these boards, and did not merely open them. */
  readonly isOwn?: boolean | undefined;
  /** What was assumed in reading the input. */
  readonly notes: readonly Message[];
  /** The text that was read. It is kept while its boards are unchanged, so that it can be read in another way. */
  readonly input?: string | undefined;
  readonly draft?: Draft | undefined;
  /** The title field as it was typed, with the spaces that puzzle text drops. */
  readonly typedTitle?: string | undefined;
  readonly link?: LinkSettings | undefined;
  /** The choices that a link made. They hide the reader's own, in this document alone. */
  readonly choices?: Partial<Choices> | undefined;
  /** The viewing of each board, by its index. */
  readonly viewings: Readonly<Record<number, Viewing | undefined>>;
}

/** The way through the history to the versions that were on show a moment ago. */
export interface WayBack {
  readonly way: "undo" | "redo";
  /** How many versions have come on show, one after another, since the reader did anything else. */
  readonly steps: number;
}

export interface State {
  /** Undo goes through one history for all documents. Each version in it has the id of its document. */
  readonly history: History<Version>;
  readonly mode: ModeName;
  /** The progress on each board, by the board's text without its title. */
  readonly progress: Readonly<Record<string, Progress | undefined>>;
  readonly choices: { readonly [Name in Family]?: Partial<Choices> | undefined };
  readonly settings: Partial<Settings>;
  /** What the element's attributes ask for. */
  readonly author: AuthorSettings;
  /** Why the last input was refused. */
  readonly refusal?: Message | undefined;
  /** A text whose readings are on show for the reader to choose among. */
  readonly asking?: string | undefined;
  readonly wayBack?: WayBack | undefined;
}

/** A change of state. An action has no other effect, and turns bad input into a `refusal` or a `mistake`. */
export type Action = (state: State) => State;

/** Where a mode keeps its step. Each mode counts something else: moves, positions taken, or questions. */
export interface StepCounter {
  of(state: State): number;
  goTo(step: number): Action;
}
