import type { nothing, TemplateResult } from "lit";
import type { Answer, Description, Options } from "../engine/types";
import type { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import type { Exercise } from "../model/question";
import type { Routes } from "../model/routes";
import type { Solving } from "../model/solving";
import type { Move } from "../model/squares";
import type { Workspace } from "../model/workspace";
import type { Verdict } from "../render/verdict";

export type ModeName = keyof typeof commonWords.en.modes;
export type Content = TemplateResult | typeof nothing;

/** What the pickers of Search and Quiz set. */
export interface Choices {
  algorithm: string | null;
  heuristic: string | null;
  weight: number | null;
  lab: string | null;
  exercise: Exercise;
}

/** What the element offers to its modes. */
export interface Host {
  readonly workspace: Workspace;
  readonly puzzle: Description;
  readonly language: Lang;
  readonly options: Options;
  /** The answer for this puzzle and these options. It is reset when either changes. */
  readonly solution: Solving;
  /** The best ways known to this puzzle's goal, whoever found them. */
  readonly routes: Routes;
  /** The moves of that answer, or the best so far, if there are any. */
  readonly moves: readonly Move[];
  /** The solution that a link asks to be shown. */
  readonly linked: readonly Move[] | undefined;
  /** Whether the element has been on screen. Until then, work waits. */
  readonly seen: boolean;
  /** Whether an answer must be asked for before it is shown. */
  readonly withheld: boolean;
  readonly challenge: boolean;
  readonly range: string | null;
  readonly autoplay: boolean;
  readonly loop: boolean;
  readonly step: number;
  /** The view of Search mode that is chosen, if not its steps. */
  readonly lab: string | null;
  readonly panels: string;
  readonly exercise: Exercise;
  speed: number;
  mode: ModeName;
  /** Starts the work, or goes on after a pause. */
  solve(): Promise<Answer>;
  play(): void;
  choose(choice: Partial<Choices>): void;
  /** Records the step that a mode has reached and, if it is new, tells the page. */
  reached(step: number): void;
  announce(text: string): void;
  emit(name: string, detail: unknown): void;
  requestUpdate(): void;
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
}

/** One way of looking at a puzzle. It lives while its tab is chosen. */
export interface Mode {
  /** The solution on the board, if the mode plays one. */
  readonly moves?: readonly Move[];
  /** What is true of that solution. */
  readonly standing?: Verdict | undefined;
  /** Called before each render, to follow the host's puzzle and attributes. */
  sync?(): void;
  render(): Layout;
  /** Returns whether the key was used. */
  key?(key: string): boolean;
  play?(): void;
  pause?(): void;
  goTo?(step: number): void;
  /** Stops all work and animation. */
  dispose?(): void;
}
