import { askForAnswer, withholdAnswer } from "../../core/answer/secrecy";
import { setAuthorSettings, showMode } from "../../core/choosing";
import type { Delta } from "../../core/playhead/group";
import type { Action, ModeName } from "../../core/state";
import { selectBoard } from "../../core/versions";
import type { PuzzleElement } from "../../element/puzzle";
import { THE_END } from "../../engine/steps";
import { goTo, isPlaying, stepOf } from "../../features/tabs";
import { commonWords } from "../../i18n/common";
import type { Lang } from "../../i18n/table";

/** What a clicker goes through: one board at a time, each with its own steps. */
export interface Slides {
  /** The board on show. */
  readonly element: PuzzleElement | undefined;
  /** Whether PageUp and PageDown turn the slide even while a board on it has the focus. */
  readonly takesEveryClick?: boolean;
  /** The presenter calls these as presenting begins and ends. */
  begin?(): void;
  end?(): void;
  /** Gets first refusal of a click that the board had no use for. Returns whether it took it. */
  click?(delta: Delta): boolean;
  turn(delta: Delta): void;
  /** Goes back to the first slide. */
  restart?(): void;
  /** Which of how many slides is on show, if there are several. */
  place(lang: Lang): string | undefined;
}

/** Going on opens a board with nothing given away. Going back opens it as it was left: at its end. */
function entering(mode: ModeName, delta: Delta): Action[] {
  if (mode === "search") return [goTo(delta > 0 ? 0 : THE_END)];
  if (mode !== "watch") return [];
  return delta > 0 ? [withholdAnswer] : [askForAnswer, goTo(THE_END)];
}

/** The boards of an element's deck. */
export class DeckSlides implements Slides {
  /** The board whose game gave way to its answer, and the mode that it was played in. */
  #played: { readonly text: string; readonly mode: ModeName } | undefined;

  /** `beyond` opens what comes after a deck of one board, if anything does. */
  constructor(
    readonly element: PuzzleElement,
    private readonly beyond?: (delta: Delta) => Action | undefined,
  ) {}

  /** The class gets to guess at the first board too, whatever the teacher was looking at a moment ago. */
  begin(): void {
    const { session } = this.element;
    if (session?.state.mode === "edit") session.dispatch(showMode("watch"));
    session?.dispatch(setAuthorSettings({ presenting: true }));
    if (session?.state.mode !== "search") session?.dispatch(withholdAnswer);
  }

  end(): void {
    this.element.session?.dispatch(setAuthorSettings({ presenting: false }));
  }

  place(lang: Lang): string | undefined {
    const { boards = [], index = 0 } = this.element.session?.state.history.present ?? {};
    return boards.length > 1 ? commonWords[lang].boardOf(index + 1, boards.length) : undefined;
  }

  /** A game has no answer to give, so a click leaves it for the solution. */
  click(delta: Delta): boolean {
    const { session } = this.element;
    if (!session) return false;
    const { state, puzzle } = session;
    if (delta > 0 && isPlaying(state)) {
      this.#played = { text: puzzle.text, mode: state.mode };
      session.dispatch(showMode("watch"), askForAnswer, goTo(0));
      return true;
    }
    if (delta > 0 || state.mode !== "watch" || this.#played?.text !== puzzle.text || stepOf(state) > 0)
      return false;
    session.dispatch(withholdAnswer, showMode(this.#played.mode));
    this.#played = undefined;
    return true;
  }

  turn(delta: Delta): void {
    const { session } = this.element;
    if (!session) return;
    const { history, mode } = session.state;
    const { boards, index } = history.present;
    const within = boards[index + delta] === undefined ? undefined : selectBoard(index + delta);
    const turn = boards.length > 1 ? within : this.beyond?.(delta);
    if (turn) session.dispatch(turn, ...entering(mode, delta));
  }
}
