import { nothing, type TemplateResult } from "lit";
import type { UncheckedStrategy } from "../engine/catalogue";
import type { Description } from "../engine/types";
import type { Lang } from "../i18n/table";
import type { Move } from "../kinds/grid/squares";
import type { Answering } from "./answer/answering";
import type { Verdict } from "./answer/verdict";
import type { Action, FigureKind, State } from "./state";

export type Content = TemplateResult | typeof nothing;

/** What a view is given: the state to read, and the way to change it. */
export interface Context {
  readonly state: State;
  /** The board on show. */
  readonly puzzle: Description;
  readonly answer: Answering;
  readonly language: Lang;
  /** Whether the element has been on screen. Until then, work waits. */
  readonly seen: boolean;
  /** The width over the height of the place for a figure's picture. Reading it lays the page out. */
  readonly pictureAspect: number;
  /** The views that Search offers beside its steps. Only the app has any. */
  readonly labs: readonly Lab[];
  /** Opens another puzzle when the deck has no more. Only the app has others. */
  readonly nextPuzzle: (() => void) | undefined;
  /** Whether the element is the page's main content, so that the wheel may zoom a map that has no focus. */
  readonly fillsPage: boolean;
  dispatch(...actions: Action[]): void;
  /** Plays the solution or the search, once there is one. */
  play(): void;
  announce(text: string): void;
  /** Asks to be drawn again for something that is no part of the state, such as an animation. */
  changed(): void;
}

/** The places that a mode fills. */
export interface Layout {
  /** The board, or whatever is the largest thing on the screen. */
  readonly stage: Content;
  /** The goal and the title. */
  readonly heading: Content;
  readonly panel: Content;
  readonly bar: Content;
  /** A line above the rest. */
  readonly lead?: Content;
  /** Controls beside the tabs. */
  readonly tools?: Content;
  /** Whether the stage takes the whole width, with no panel beside it. */
  readonly wide?: boolean;
  /** Whether the panel holds a question, which on a phone comes before the bar. */
  readonly asking?: boolean;
  /** Whether the stage is a maze with a search painted on it, and so the picture too. */
  readonly flooded?: boolean;
  /** A class for a view's own styles. */
  readonly kind?: string;
}

export const EMPTY_LAYOUT: Layout = { stage: nothing, heading: nothing, panel: nothing, bar: nothing };

/** The places that a mode fills in a figure. */
export interface FigureParts {
  readonly picture: Content;
  /** The line under the picture: a legend, or a sum. */
  readonly key?: Content | string | undefined;
  /** The algorithm and its heuristic. */
  readonly method?: string | undefined;
  /** What the picture shows at this step, or else why there is none yet. */
  readonly sentence: Content | string;
  /** Whether each step has a sentence of its own. */
  readonly isNarrated?: boolean;
  /** How the search has ended, as a class that colours the sentence. */
  readonly outcome?: string | undefined;
  /** In place of the plain goal. */
  readonly goal?: TemplateResult | undefined;
  readonly controls: Content;
}

/** One way of looking at a puzzle. It holds only what may be lost: animation, and work under way. */
export interface View {
  /** The solution on the board, if the mode plays one. */
  readonly moves?: readonly Move[];
  /** What is true of that solution. */
  readonly standing?: Verdict | undefined;
  /** The view that it shows in turn, if it has several. */
  readonly inner?: View | undefined;
  /** Catches up with the state: starts the work that it calls for, and records what has come of it. */
  sync?(): void;
  /** Only reads. */
  render(): Layout;
  /** The same, as a figure. */
  figure?(kind: FigureKind): FigureParts | undefined;
  /** Returns whether the key was used. */
  key?(key: string): boolean;
  play?(): void;
  pause?(): void;
  /** Puts its playhead at a step that the state has jumped to. */
  goTo?(step: number): void;
  /** Stops all work and animation. */
  dispose?(): void;
}

/** All that can be picked of a search. */
export const SETTINGS = ["algorithm", "heuristic", "weight", "treeSearch", "noReopen"] as const;

/** A view of Search mode beside its steps. It is made anew when the puzzle, or a setting that it uses, changes. */
export interface Lab {
  readonly id: string;
  readonly name: Readonly<Record<Lang, string>>;
  /** The pickers that are shown above it. */
  readonly uses: readonly (keyof UncheckedStrategy)[];
  /** Whether the reader's own heuristic is written here. */
  readonly editsOwn?: boolean;
  /** Throws a `Fault` if a name that it uses is unknown. */
  create(context: Context, strategy: UncheckedStrategy): View;
}

/** Makes a view that must come before the mode, such as the question whether to run a link's code. */
export type Gate = (context: Context) => View;
