import type { Strategy } from "../../engine/catalogue";

/** A search that can be compared. An entrant that is not ticked is listed, but does not run. */
export interface Entrant {
  readonly strategy: Strategy;
  readonly ticked: boolean;
}

/** What the reader has chosen in Compare. */
export interface CompareChoices {
  readonly duel?: boolean | undefined;
  /** Whether a maze's race is shown as a table, and not side by side. */
  readonly table?: boolean | undefined;
  readonly maps?: boolean | undefined;
  /** Whether many boards are dealt: `each` at every depth, down to `deepest`. */
  readonly many?: boolean | undefined;
  readonly each?: number | undefined;
  readonly deepest?: number | undefined;
  readonly seconds?: number | undefined;
  readonly entrants?: readonly Entrant[] | undefined;
}

declare module "../../core/state" {
  interface Choices {
    readonly compare: CompareChoices;
  }
}
