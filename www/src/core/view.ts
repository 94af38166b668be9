/** The contract between a host and the features that it shows. */

import type { TemplateResult } from "lit";
import { nothing } from "lit";
import type { UncheckedStrategy } from "../engine/catalogue";
import type { Scope } from "../engine/scope";
import type { Description } from "../engine/types";
import type { Lang } from "../i18n/table";
import type { Move } from "../kinds/grid/squares";
import type { Content } from "../ui/controls";
import type { Announcer } from "./announcer";
import type { Answering } from "./answer/answering";
import type { Verdict } from "./answer/verdict";
import type { LinkKeys } from "./link";
import type { Playhead } from "./playhead/playhead";
import type { Track } from "./playhead/track";
import type { Action, FigureKind, State, StepCounter } from "./state";

/** What a view is given: the state to read, and the way to change it. */
export interface Context {
  readonly state: State;
  /** The board on show. */
  readonly puzzle: Description;
  readonly answer: Answering;
  readonly playhead: Playhead;
  readonly announcer: Announcer;
  readonly language: Lang;
  /** Whether the element has been on screen. Until then, nothing plays by itself. */
  readonly seen: boolean;
  /** Whether work may begin: the element has been on screen, or is a figure that might be printed. */
  readonly isAwake: boolean;
  /** The width over the height of the place for a figure's picture. Reading it lays the page out. */
  readonly pictureAspect: number;
  /** The views that Search offers beside its steps. Only the app has any. */
  readonly labs: readonly Lab[];
  /** Opens another puzzle when the deck has no more. Only the app has others. */
  readonly nextPuzzle: (() => void) | undefined;
  /** Whether the element is the page's main content, so that the wheel may zoom a map that has no focus. */
  readonly fillsPage: boolean;
  /** Whether playing and watching share one tab and one board. Only the app joins them. */
  readonly hasOneBoard: boolean;
  dispatch(...actions: Action[]): void;
  /** Plays the solution or the search, once there is one. */
  play(): void;
  /** Asks for a redraw, for something that is no part of the state. */
  changed(): void;
}

/** The places that a view fills. */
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
  /** Whether the stage is a maze with a search painted on it, and so is the search's picture too. */
  readonly flooded?: boolean;
  /** A class for a view's own styles. */
  readonly kind?: string;
}

export const EMPTY_LAYOUT: Layout = { stage: nothing, heading: nothing, panel: nothing, bar: nothing };

/** The places that a view fills in a figure. */
export interface FigureParts {
  readonly picture: Content;
  /** The line under the picture: a legend, or a sum. */
  readonly key?: Content | string | undefined;
  /** The algorithm and its heuristic. */
  readonly method?: string | undefined;
  /** What the picture shows at this step, or else why there is no picture yet. */
  readonly sentence: Content | string;
  /** Whether each step has a sentence of its own. */
  readonly isNarrated?: boolean;
  /** How the search has ended, as a class that colours the sentence. */
  readonly outcome?: string | undefined;
  /** A picture to show in place of the plain goal. */
  readonly goal?: TemplateResult | undefined;
  readonly controls: Content;
  /** Lets the solver go on from the position on show, if that is not the start. */
  readonly finish?: (() => void) | undefined;
}

/**
 * One way of looking at a puzzle. A view holds only what may be lost, such as work under way. Its host calls `sync`
 * and then `render`. A figure is the same view, whose host calls `figure` in place of `render`.
 */
export interface View {
  /** What the playhead runs along, if the view has steps. */
  readonly track?: Track | undefined;
  /** The solution on the board, if the view plays one. */
  readonly moves?: readonly Move[] | undefined;
  /** The verdict on the solution on the board, such as "7 moves, proved shortest". */
  readonly standing?: Verdict | undefined;
  /** The view that this one shows in turn, if it has several. */
  readonly inner?: View | undefined;
  /** Catches up with the state: starts the work that the state calls for, and records what has come of it. */
  sync?(): void;
  /** Draws the view, and changes nothing. */
  render(): Layout;
  /** Draws the view as a figure. */
  figure?(kind: FigureKind): FigureParts | undefined;
  /** Returns whether the view used a key, or nothing to leave the key to the playhead. */
  key?(key: string): boolean | undefined;
  /** A view that may have no steps yet plays once it has them, unless `pause` comes first. */
  play?(): void;
  pause?(): void;
}

/** Makes a view. All work that the view begins in `scope` stops when the view goes. */
export type CreateView = (context: Context, scope: Scope) => View;

/** A feature with a tab of its own. `features/tabs.ts` lists them. */
export interface Tab {
  readonly icon: string;
  readonly styles: readonly string[];
  readonly step: StepCounter;
  /** Whether merely opening the tab would give away the answer to a challenge. */
  readonly givesAnswerAway: boolean;
  readonly create: CreateView;
}

/** A feature that is a view of Search, beside its steps. `features/labs.ts` lists them. */
export interface Lab {
  readonly id: string;
  readonly name: Readonly<Record<Lang, string>>;
  readonly styles: readonly string[];
  /** The parts of the strategy that the lab depends on. It is made anew when one of them, or the puzzle, changes. */
  readonly uses: readonly (keyof UncheckedStrategy)[];
  /** Whether the reader's own heuristic is written here. */
  readonly editsOwn?: boolean;
  /** Whether it is left out for a graph. */
  readonly needsGrid?: boolean;
  readonly link: LinkPart;
  /** The entries of a lab that has several in the menu of views. */
  readonly views?: (context: Context) => readonly LabView[];
  /** Throws a `Fault` if a name that the lab uses is unknown. */
  create(context: Context, scope: Scope, strategy: UncheckedStrategy): View;
}

export type LabFigure = Pick<Lab, "uses" | "styles" | "create">;

export interface LabView {
  readonly id: string;
  readonly name: string;
  /** Whether the lab shows this view, or would if it were open. */
  readonly isChosen: boolean;
  readonly choose: Action;
}

/** The keys that a feature has in a link. */
export interface LinkPart {
  write(state: State): LinkKeys;
  /** Gives the actions that show what the keys ask for. */
  read(keys: LinkKeys): Action[];
}

/** The part of a feature that has no keys of its own. */
export const NO_LINK_KEYS: LinkPart = { write: () => ({}), read: () => [] };
