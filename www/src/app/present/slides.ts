import { askForAnswer, withholdAnswer } from "../../core/answer/secrecy";
import { setAuthorSettings, showMode } from "../../core/choosing";
import type { Delta } from "../../core/playhead/group";
import type { Action, ModeName, Version } from "../../core/state";
import { selectBoard, turnTo } from "../../core/versions";
import type { PuzzleElement } from "../../element/puzzle";
import type { Session } from "../../element/session";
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
  /** Is offered a click that the board had no use for, before the slide turns. Returns whether it took the click. */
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

/** A turn from a deck of one board to another document. */
interface Departure {
  readonly from: Version;
  /** The id of the document that it opened. */
  readonly to: string;
  readonly delta: Delta;
}

/** The boards of an element's deck. */
export class DeckSlides implements Slides {
  /** The board whose game a click left for the solution, and the game's mode, so that a click back returns to the game. */
  #played: { readonly text: string; readonly mode: ModeName } | undefined;

  /** The turns that led to the document on show and have not been taken back. The latest is last. */
  #departures: Departure[] = [];

  /** `beyond` opens what comes after a deck of one board, if anything does. */
  constructor(
    readonly element: PuzzleElement,
    private readonly beyond?: (delta: Delta) => Action | undefined,
  ) {}

  /** The class gets to guess at the first board too, whatever the teacher was looking at a moment ago. */
  begin(): void {
    const { session } = this.element;
    this.#departures = [];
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
    if (boards.length === 1) this.#turnBeyond(session, delta);
    else if (boards[index + delta] !== undefined)
      session.dispatch(selectBoard(index + delta), ...entering(mode, delta));
  }

  /** Turning back returns to the very document that was left, so that one press too many does not lose its search. */
  #turnBeyond(session: Session, delta: Delta): void {
    const { history, mode } = session.state;
    const last = this.#departures.at(-1);
    if (last && last.delta !== delta && last.to === history.present.document) {
      this.#departures.pop();
      session.dispatch((state) => turnTo(state, last.from), ...entering(mode, delta));
      return;
    }
    const open = this.beyond?.(delta);
    if (!open) return;
    session.dispatch(open, ...entering(mode, delta));
    this.#departures.push({ from: history.present, to: session.state.history.present.document, delta });
  }
}
