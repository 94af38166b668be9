/** All that an element knows, as plain data. Work in progress, such as a running search, is not part of it. */

import type { Strategy } from "../engine/catalogue";
import type { Message, Options } from "../engine/types";
import type { MapLayout } from "../features/map/layout";
import type { Exercise } from "../features/quiz/question";
import type { Move } from "../kinds/grid/squares";
import type { Deck } from "./deck";
import type { History } from "./history";

/** In the order of their tabs. */
export const MODE_NAMES = ["edit", "watch", "play", "search", "quiz"] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** The pictures that an author can ask for alone. */
export const FIGURES = ["board", "tree", "map"] as const;
/** The lessons also have a search's chart. */
export type FigureKind = (typeof FIGURES)[number] | "chart";

/** An algorithm and its settings, by name. Whatever is absent is left to the default. */
export type Method = Pick<Options, "algorithm" | "heuristic" | "weight" | "treeSearch" | "noReopen">;

/** What an author has asked for, by attributes or by a link. */
export interface AuthorSettings {
  readonly method?: Method | undefined;
  readonly figure?: FigureKind | undefined;
  readonly range?: string | undefined;
  readonly speed?: number | undefined;
  readonly controls?: string | undefined;
  readonly autoplay?: boolean | undefined;
  readonly loop?: boolean | undefined;
  readonly challenge?: boolean | undefined;
  /** The app waits for Solve to be pressed; an embedded board solves itself. */
  readonly waits?: boolean | undefined;
}

/** The terms of a link that the app has opened. They last only as long as its boards. */
export interface LinkSettings extends AuthorSettings {
  /** A link to a search or a quiz names the method of that mode alone. */
  readonly methodFor?: "search" | "quiz" | undefined;
}

export interface GameRecord {
  /** Those past `step` are kept for redo. */
  readonly moves: readonly Move[];
  readonly step: number;
  /** How many of the first moves the player made. Any others are the solver's. */
  readonly byHand: number;
  /** Whether the solver's moves are proved shortest. */
  readonly finishProved: boolean;
  /** Whether a hint or the coach had a part in it. After a restart, a new first move begins afresh. */
  readonly help: "none" | "taken" | "before-restart";
}

export interface QuizRecord {
  readonly step: number;
  /** The answer to the question at `step`, once there is one. */
  readonly given?: number | undefined;
  readonly right: number;
  readonly answered: number;
}

/** How far the reader has got with one board, in each mode. */
export interface Progress {
  /** Whether the answer has been asked for. */
  readonly asked: boolean;
  /** The modes in which the reader has asked for what a challenge hides. */
  readonly revealed: readonly ModeName[];
  readonly watchStep: number;
  /** The solution that `watchStep` counts along, since another search might find a different one. */
  readonly watched?: readonly Move[] | undefined;
  readonly searchStep: number;
  readonly games: { readonly play: GameRecord; readonly quiz: GameRecord };
  /** By the exercise and the search that it asks about. */
  readonly quizzes: Readonly<Record<string, QuizRecord>>;
}

/** The text box as its author left it. It is never reformatted under them. */
export interface Draft {
  readonly text: string;
  /** The boards of the deck that it stands for. */
  readonly first: number;
  readonly count: number;
  /** Why it does not read as a puzzle. It is then kept until it is mended or discarded. */
  readonly mistake?: Message | undefined;
}

/** A deck at one moment of the history. */
export interface Version extends Deck {
  /** Shared by the versions that were edited from one loaded or dealt deck. */
  readonly origin: number;
  /** What was assumed in reading the input. */
  readonly notes: readonly Message[];
  /** The text that was read, while its boards are as they came, so that it can be read in another way. */
  readonly input?: string | undefined;
  readonly draft?: Draft | undefined;
  /** The title field as typed, with the spaces that puzzle text drops. */
  readonly typedTitle?: string | undefined;
  readonly terms?: LinkSettings | undefined;
  /** By a board's index. */
  readonly progress: Readonly<Record<number, Progress | undefined>>;
}

export interface Entrant {
  readonly strategy: Strategy;
  readonly ticked: boolean;
}

/** What the reader has picked. Each pick belongs to one mode and, but for Draw's, outlasts a change of board. */
export interface Picks {
  readonly edit: {
    readonly brush?: string | undefined;
    /** That of the terrain brush. */
    readonly cost?: number | undefined;
    /** Whether a small maze is drawn on one grid. Unset, it is, but a board does not turn into one under the pen. */
    readonly oneGrid?: boolean | undefined;
  };
  readonly play: { readonly coached?: boolean | undefined; readonly map?: boolean | undefined };
  readonly search: Method & { readonly lab?: string | undefined };
  /** The heuristic that Audit lays over the one in Search. */
  readonly audit: { readonly rival?: string | undefined };
  /** Unset, a space gets the layout that suits it. */
  readonly map: { readonly layout?: MapLayout | undefined };
  /** The reader's own heuristic. */
  readonly own: {
    readonly source?: string | undefined;
    /** What an example or a link has replaced, the latest first. */
    readonly earlier?: readonly string[] | undefined;
    /** The code of a link. It does not run until the reader takes it as theirs. */
    readonly offered?: string | undefined;
  };
  readonly panels: {
    readonly code?: boolean | undefined;
    readonly bits?: boolean | undefined;
    /** Unset, a tree is drawn only if the whole search fits in one, and has the panel to itself. */
    readonly tree?: boolean | undefined;
  };
  readonly compare: {
    readonly duel?: boolean | undefined;
    /** Whether a maze's race is shown as a table, and not side by side. */
    readonly table?: boolean | undefined;
    readonly maps?: boolean | undefined;
    /** Whether many boards are dealt: so many at each depth, down to the deepest. */
    readonly many?: boolean | undefined;
    readonly each?: number | undefined;
    readonly deepest?: number | undefined;
    readonly seconds?: number | undefined;
    readonly entrants?: readonly Entrant[] | undefined;
  };
  readonly quiz: Method & { readonly exercise?: Exercise | undefined };
  readonly speeds: { readonly [View in ModeName]?: number | undefined };
}

export interface State {
  readonly history: History<Version>;
  readonly mode: ModeName;
  readonly picks: Picks;
  /** The element's attributes. */
  readonly terms: AuthorSettings;
  /** Counts the times that a step was set other than by playing to it, so that a playhead knows to follow. */
  readonly jumps: number;
  /** Why the last input was refused. */
  readonly refusal?: Message | undefined;
  /** A text whose readings are on show for the reader to choose among. */
  readonly asking?: string | undefined;
  /** The way back to a game that has just been left for another board. */
  readonly leftGame?: "undo" | "redo" | undefined;
}

/** A change of state. It has no other effect, and bad input becomes a `refusal` or a `mistake`. */
export type Action = (state: State) => State;

export const NEW_GAME: GameRecord = { moves: [], step: 0, byHand: 0, finishProved: true, help: "none" };
export const NEW_QUIZ: QuizRecord = { step: 0, right: 0, answered: 0 };

export const NO_PROGRESS: Progress = {
  asked: false,
  revealed: [],
  watchStep: 0,
  searchStep: 0,
  games: { play: NEW_GAME, quiz: NEW_GAME },
  quizzes: {},
};

export const NO_PICKS: Picks = {
  edit: {},
  play: {},
  search: {},
  audit: {},
  map: {},
  own: {},
  panels: {},
  compare: {},
  quiz: {},
  speeds: {},
};
