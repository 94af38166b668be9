import { mdiChevronDown, mdiChevronRight } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { isProved } from "../../core/answer/routes";
import { hidesOptimum, reveal } from "../../core/answer/secrecy";
import { verdict, verdictOf } from "../../core/answer/verdict";
import { changeSettings, settingsOf } from "../../core/choosing";
import type { Track } from "../../core/playhead/track";
import { briefTransport } from "../../core/playhead/transport";
import { boardKeyOf } from "../../core/shown";
import type { Context, FigureParts, Layout, View } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { Answer } from "../../engine/types";
import { paragraph } from "../../i18n/table";
import { hasGrid, kindOf } from "../../kinds";
import { goalThumbnail, heading } from "../../kinds/heading";
import type { GameShown } from "../../kinds/kind";
import { nameOfMove } from "../../kinds/moves";
import { type Content, icon } from "../../ui/controls";
import { TrailMap } from "../map/trail-map";
import { goalChooser, withOtherGoals } from "../reading/goals";
import { Adviser } from "./adviser";
import { confetti } from "./celebration";
import {
  deadSquaresButton,
  type Help,
  helpButtons,
  movesBar,
  playSolution,
  skipOn,
  solvesFromStart,
  wayBack,
  wayOn,
} from "./controls";
import { Hands, overBoard } from "./hands";
import { leftGameOf, returnToGame } from "./left-game";
import { coachSays, ending, type GameScore, gameCaption, isPerfect, tally } from "./scoreboard";
import { SpacePanel } from "./space";
import { endsWithSolver, finishGame, gameOf, isCoached, noteCoaching } from "./state";
import { playWords, playWordsFor, playWordsOn } from "./words";

export function gameTrack({ state, puzzle: { board } }: Context): Track {
  return {
    of: "moves",
    isGame: true,
    length: gameOf(state).moves.length,
    pace: kindOf(board).paceOf(board).moves,
  };
}

/** Playing by hand. The playhead is the number of moves made, so undo and redo are steps along the game's line. */
export class PlayView implements View {
  readonly #space: SpacePanel;
  readonly #map: TrailMap;
  readonly #adviser: Adviser;
  #boardKey: string;
  /** The step of the position that any help was asked for in. */
  #step: number;

  constructor(
    private readonly context: Context,
    scope: Scope,
    private readonly hands = new Hands(context),
  ) {
    this.#adviser = new Adviser(context, scope);
    this.#space = new SpacePanel(context, scope);
    this.#map = new TrailMap(context, scope);
    this.#boardKey = boardKeyOf(context.state);
    this.#step = gameOf(context.state).step;
    this.#space.follow();
  }

  get track(): Track {
    return gameTrack(this.context);
  }

  get #explores(): boolean {
    return Boolean(settingsOf(this.context.state, "play").explores) && this.#offersSpace;
  }

  get #offersSpace(): boolean {
    return !this.#hidden && hasGrid(this.hands.board);
  }

  get #hidden(): boolean {
    return hidesOptimum(this.context.state);
  }

  get #coached(): boolean {
    return isCoached(this.context.state);
  }

  get #score(): GameScore {
    return this.#adviser.scoreAfter(this.hands.game, this.context.playhead.step);
  }

  sync(): void {
    const { context } = this;
    const { playhead } = context;
    if (this.#boardKey !== boardKeyOf(context.state)) this.#turnToBoard();
    if (this.#step !== playhead.step) this.#leavePosition();
    this.hands.sync();
    context.dispatch(noteCoaching);
    this.#adviser.follow(this.hands.game, this.#step, this.#space.tabled);
    const moves = this.#coached ? this.#adviser.coach.advice.value?.moves : undefined;
    this.hands.graded = moves && { position: this.hands.position, moves };
    if (this.#explores) {
      this.#space.sync();
      this.#map.sync(this.hands.game.line.moves.slice(0, this.#step));
    }
    const { route } = this.#adviser.coach;
    if (this.#adviser.pendingHelp === "finish" && route) {
      this.#adviser.pendingHelp = undefined;
      context.dispatch(finishGame(this.#step, route.moves, isProved(route)));
      playhead.play();
    }
    this.#announce();
  }

  #turnToBoard(): void {
    this.#boardKey = boardKeyOf(this.context.state);
    this.#adviser.stop();
    this.#space.follow();
    this.#leavePosition();
  }

  #leavePosition(): void {
    this.#step = this.context.playhead.step;
    this.#adviser.pendingHelp = undefined;
  }

  /** The arrows belong to the board, so only a clicker, Undo and Redo go along the moves, unless the solver's are among them. */
  key(key: string): boolean | undefined {
    const { state, playhead } = this.context;
    if (this.hands.controls.key(key)) return true;
    if (key === "Redo" && leftGameOf(state)?.way === "redo") {
      this.context.dispatch(returnToGame);
      return true;
    }
    if (key === "PageUp" || key === "Undo") return playhead.stepBy(-1);
    if (key === "PageDown" || key === "Redo") return playhead.stepBy(1);
    return endsWithSolver(gameOf(state)) ? undefined : false;
  }

  render(): Layout {
    const { language } = this.context;
    const score = this.#score;
    const { answer } = this.#adviser;
    const { solved } = this.hands.position;
    const impossible = answer?.status === "impossible";
    return {
      stage: this.#picture(score),
      heading: heading(this.hands.board, language, this.#besideTitle(answer)),
      panel: html`${impossible ? this.#impossible(answer) : this.#status(score)}
        ${impossible || (solved && score.moves.length > 0) ? nothing : helpButtons(this.context, (help) => this.#ask(help))}
        ${impossible && leftGameOf(this.context.state) ? wayBack(this.context) : nothing}
        ${this.hands.controls.style === "pushing" && !solved ? deadSquaresButton(this.context) : nothing}
        ${this.#offersSpace ? this.#wholeSpace(score) : nothing}`,
      bar: movesBar(this.context),
      tools: solved && score.moves.length > 0 ? nothing : skipOn(this.context),
    };
  }

  figure(): FigureParts {
    const { language } = this.context;
    const score = this.#score;
    const { answer } = this.#adviser;
    return {
      picture: this.#picture(score),
      goal: this.#besideTitle(answer),
      isNarrated: true,
      ...gameCaption(score, this.hands.position.solved, answer, language),
      controls: briefTransport(this.context.playhead, language),
      finish: this.#step > 0 && !this.hands.position.solved ? () => this.#ask("finish") : undefined,
    };
  }

  #picture(score: GameScore): TemplateResult {
    const won = this.hands.position.solved && score.moves.length > 0 && score.solvers.length === 0;
    const board = this.hands.controls.playing(this.#shown, this.context.language);
    return overBoard(board, won ? confetti(isPerfect(score)) : nothing);
  }

  /** On one board, Solve at the start shows the answer itself, with its proof. */
  #ask(help: Help): void {
    if (help === "finish" && solvesFromStart(this.context)) playSolution(this.context);
    else this.#adviser.ask(help);
  }

  #wholeSpace({ remaining }: GameScore): Content {
    const { context } = this;
    const explores = this.#explores;
    const here = remaining && isProved(remaining) ? remaining.cost : undefined;
    return html`<div class="explore">
      <button type="button" class="button quiet" aria-expanded=${explores}
        @click=${() => context.dispatch(changeSettings("play", { explores: !explores }))}
      >${icon(explores ? mdiChevronDown : mdiChevronRight)}<span>${playWords[context.language].explore}</span></button>
      ${explores ? this.#map.render(this.#space.render(here)) : nothing}
    </div>`;
  }

  /** What stands beside the title: a close-up of a board that is too fine to read, or else the goal. */
  #besideTitle(answer: Answer | undefined): TemplateResult | undefined {
    const { language } = this.context;
    return (
      this.hands.controls.closeUp(this.#shown, language) ?? goalThumbnail(this.hands.board, language, answer)
    );
  }

  /** Why the game can no longer be won, if the coach or a hint has been asked and knows. */
  get #loss(): Extract<Answer, { status: "impossible" }> | undefined {
    const answer = this.#adviser.coach.solving.value;
    return (this.#adviser.pendingHelp || this.#coached) && answer?.status === "impossible"
      ? answer
      : undefined;
  }

  get #shown(): GameShown {
    return {
      time: this.context.playhead.time,
      coached: this.#coached,
      hint: this.#adviser.hint?.moves[0],
      answer: this.#step === 0 ? this.#adviser.answer : this.#loss,
      showsDeadSquares: Boolean(settingsOf(this.context.state, "play").deadSquares),
    };
  }

  /** The line under the tally. */
  #advice(score: GameScore): string {
    const { language } = this.context;
    const { board, controls } = this.hands;
    const words = playWordsFor(board, controls, language);
    const { hint } = this.#adviser;
    const name = hint?.moves[0] && nameOfMove(board, hint.moves[0]);
    if (name) return isProved(hint) ? words.tryMove(name) : words.tryUnproved(name, hint.cost);
    if (this.hands.position.legal.length === 0 && !this.hands.position.solved) return words.stuck;
    const loss = this.#loss;
    if (loss)
      return paragraph(
        [loss.evidence.deadlock && kindOf(board).reasonOf(board, loss, language), words.lost],
        language,
      );
    if (this.#adviser.pendingHelp || this.#coached) return coachSays(score, language);
    if (score.moves.length > 0) return "";
    if (controls.style === "pushing") return words.invitePushing;
    if (controls.style === "walking") return words.inviteMaze;
    return score.target && !score.hidden && !isProved(score.target) ? words.inviteUnproved : words.invite;
  }

  #impossible(answer: Answer): Content {
    const { context } = this;
    const reason = verdictOf(answer, this.hands.game.board, context.language);
    return html`${verdict(withOtherGoals(reason, context))}${goalChooser(context)}`;
  }

  #announce(): void {
    const { language, state, announcer } = this.context;
    const score = this.#score;
    const last = score.moves.at(-1);
    const { pendingHelp } = this.#adviser;
    const kept = leftGameOf(state) && !pendingHelp && playWordsOn(this.hands.board, language).gameKept;
    const ended = kept || (this.hands.position.solved && ending(score, language).text);
    const hasNews = last || kept || pendingHelp || this.#coached;
    const text = ended || `${last ? `${nameOfMove(this.hands.board, last)}. ` : ""}${this.#advice(score)}`;
    // The length of an unproved route keeps falling, which is not worth saying each time.
    const isSettling = this.#coached && !pendingHelp && score.remaining && !isProved(score.remaining);
    const subject = isSettling && !ended ? score.moves.length : text;
    announcer.follow(this, subject, () => (hasNews ? text : undefined));
  }

  #status(score: GameScore): Content {
    const { context } = this;
    const { language, state } = context;
    if (this.hands.position.solved && score.moves.length > 0)
      return html`${ending(score, language).card}${wayOn(context)}`;
    const leftGame = leftGameOf(state) && !this.#adviser.pendingHelp;
    return html`${tally(score, language, () => context.dispatch(reveal))}
      ${leftGame ? wayBack(context) : html`<p class="advice">${this.#advice(score)}</p>`}
      ${this.#hidden ? nothing : this.#adviser.progress()}`;
  }
}
