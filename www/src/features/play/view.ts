import { html, nothing, type TemplateResult } from "lit";
import { isProved } from "../../core/answer/routes";
import { hidesOptimum, reveal } from "../../core/answer/secrecy";
import { verdict, verdictOf } from "../../core/answer/verdict";
import type { Track } from "../../core/playhead/track";
import { briefTransport } from "../../core/playhead/transport";
import { boardKeyOf } from "../../core/shown";
import type { Context, FigureParts, Layout, View } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { Answer, Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { kindOf } from "../../kinds";
import { firstCell, moveOnto } from "../../kinds/grid/blocks";
import { goalThumbnail, heading } from "../../kinds/grid/heading";
import { evidenceMarks } from "../../kinds/grid/impossibility";
import { Mover, type PlayableBoard } from "../../kinds/grid/mover";
import { board, closeUp } from "../../kinds/grid/picture/board";
import { type Scene, shapeOn } from "../../kinds/grid/picture/scene";
import { type Cell, type Move, moveName, type Squares, sameCell } from "../../kinds/grid/squares";
import type { Controls } from "../../kinds/kind";
import type { Content } from "../../ui/controls";
import { TrailMap } from "../map/trail-map";
import { goalChooser, withOtherGoals } from "../reading/goals";
import { Adviser } from "./adviser";
import { confetti } from "./celebration";
import type { LegalMove } from "./coaching";
import { movesBar, wayBack, wayOn } from "./controls";
import { Game, type GamePosition } from "./game";
import { gameScene } from "./game-scene";
import { leftGameOf, returnToGame } from "./left-game";
import { coachSays, ending, type GameScore, gameCaption, isPerfect, tally } from "./scoreboard";
import { SpacePanel } from "./space";
import { finishGame, gameOf, isCoached, makeMove, noteCoaching } from "./state";
import { playWordsOn } from "./words";

/** How high a piece that does not slide is held. */
const CARRIED_LIFT = 0.6;

/** Playing by hand. The playhead is the number of moves made, so undo and redo are steps along the game's line. */
export class PlayView implements View, PlayableBoard {
  readonly #mover = new Mover(this);
  readonly #space: SpacePanel;
  readonly #map: TrailMap;
  readonly #adviser: Adviser;
  #controls: Controls;
  #boardKey: string;
  #known: Game;
  /** The step of the position that the tools in hand, and any help that was asked for, belong to. */
  #step: number;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#adviser = new Adviser(context, scope);
    this.#space = new SpacePanel(context, scope);
    this.#map = new TrailMap(context, scope);
    this.#known = new Game(context.puzzle, gameOf(context.state).moves);
    this.#controls = new (kindOf(this.board).controls)(this, this.#mover);
    this.#boardKey = boardKeyOf(context.state);
    this.#step = gameOf(context.state).step;
    this.#space.follow();
  }

  /** The state's game. Its positions are worked out again only when its moves have changed. */
  get #game(): Game {
    const { puzzle, state } = this.context;
    const { moves } = gameOf(state);
    const { line } = this.#known;
    if (line.moves !== moves || line.puzzle.text !== puzzle.text) this.#known = new Game(puzzle, moves);
    return this.#known;
  }

  get track(): Track {
    const { board } = this;
    return {
      of: "moves",
      isGame: true,
      length: this.#game.line.moves.length,
      pace: kindOf(board).paceOf(board).moves,
    };
  }

  get board(): Board {
    return this.#game.board;
  }

  get squares(): Squares {
    return this.#game.line.after(this.context.playhead.step).squares;
  }

  get legal(): readonly LegalMove[] {
    if (this.context.playhead.isPlaying) return [];
    // A run makes several moves before the coach has turned to the next position.
    const isAdvised = this.#coached && this.#step === this.context.playhead.step;
    return (isAdvised && this.#adviser.coach.advice.value?.moves) || this.#position.legal;
  }

  get #position(): GamePosition {
    return this.#game.position(this.context.playhead.step);
  }

  get #hidden(): boolean {
    return hidesOptimum(this.context.state);
  }

  get #coached(): boolean {
    return isCoached(this.context.state);
  }

  get #score(): GameScore {
    return this.#adviser.scoreAfter(this.#game, this.context.playhead.step);
  }

  changed(): void {
    this.context.changed();
  }

  sync(): void {
    const { context } = this;
    const { playhead } = context;
    if (this.#boardKey !== boardKeyOf(context.state)) this.#turnToBoard();
    if (this.#step !== playhead.step) this.#leavePosition();
    context.dispatch(noteCoaching);
    this.#adviser.follow(this.#game, this.#step, this.#space.tabled);
    if (!this.#hidden) {
      this.#space.sync();
      this.#map.sync(this.#game.line.moves.slice(0, this.#step));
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
    this.#controls = new (kindOf(this.board).controls)(this, this.#mover);
    this.#adviser.stop();
    this.#space.follow();
    this.#leavePosition();
  }

  #leavePosition(): void {
    this.#step = this.context.playhead.step;
    this.#adviser.pendingHelp = undefined;
    this.#mover.release();
  }

  move(move: Move, dragged: boolean): void {
    const { playhead } = this.context;
    const { step } = playhead;
    this.context.dispatch(makeMove(step, move));
    if (!dragged) playhead.animateFrom(step);
  }

  remark(cell: Cell): string | undefined {
    const words = playWordsOn(this.board, this.context.language);
    const held = this.#controls.inHand;
    const first = firstCell(this.board, this.squares, cell);
    if (sameCell(first, this.#mover.held)) return words.held;
    const own = this.legal.filter(({ from }) => sameCell(from, held ?? first));
    const choices = held ? [moveOnto(shapeOn(this.board, this.squares, held), own, cell) ?? []].flat() : own;
    const changes = new Set(choices.flatMap(({ change }) => (change ? words.change[change] : [])));
    return choices.length > 0 ? [held ? words.target : words.movable, ...changes].join(", ") : undefined;
  }

  /** The arrows belong to the board, so only a clicker, Undo and Redo go along the moves. */
  key(key: string): boolean {
    const { state, playhead } = this.context;
    if (this.#controls.key(key)) return true;
    if (key === "Redo" && leftGameOf(state)?.way === "redo") {
      this.context.dispatch(returnToGame);
      return true;
    }
    if (key === "PageUp" || key === "Undo") return playhead.stepBy(-1);
    return (key === "PageDown" || key === "Redo") && playhead.stepBy(1);
  }

  render(): Layout {
    const { language } = this.context;
    const score = this.#score;
    const { answer } = this.#adviser;
    const { solved } = this.#position;
    const impossible = answer?.status === "impossible";
    const scene = this.#scene();
    return {
      stage: this.#picture(scene, score),
      heading: heading(this.board, language, this.#besideTitle(scene, answer)),
      panel: html`${impossible ? this.#impossible(answer) : this.#status(score)}
        ${impossible && leftGameOf(this.context.state) ? wayBack(this.context) : nothing}
        ${this.#hidden ? nothing : this.#wholeSpace(score)}`,
      bar: movesBar(this.context, {
        impossible,
        solved,
        ask: (help) => this.#adviser.ask(help),
      }),
    };
  }

  figure(): FigureParts {
    const { language } = this.context;
    const score = this.#score;
    const scene = this.#scene();
    const { answer } = this.#adviser;
    return {
      picture: this.#picture(scene, score),
      goal: this.#besideTitle(scene, answer),
      isNarrated: true,
      ...gameCaption(score, this.#position.solved, answer, language),
      controls: briefTransport(this.context.playhead, language),
    };
  }

  #picture(scene: Scene, score: GameScore): TemplateResult {
    const { language } = this.context;
    const won = this.#position.solved && score.moves.length > 0 && score.byHand;
    return html`${board(scene, commonWords[language].board, language, this.#controls.input)}
      ${won ? confetti(isPerfect(score)) : nothing}`;
  }

  #wholeSpace({ remaining }: GameScore): Content {
    const histogram = this.#space.render(remaining && isProved(remaining) ? remaining.cost : undefined);
    return this.#map.render(histogram);
  }

  /** What stands beside the title: a close-up of a board that is too fine to read, or else the goal. */
  #besideTitle(scene: Scene, answer: Answer | undefined): TemplateResult | undefined {
    const { board, context } = this;
    const cell = this.#controls.closeUpOf(scene);
    return cell
      ? closeUp(scene, cell, playWordsOn(board, context.language).closeUp)
      : goalThumbnail(board, context.language, evidenceMarks(answer, board).goal);
  }

  #scene(): Scene {
    const { held, dragged, slides } = this.#mover;
    return gameScene(this.#game, {
      step: this.context.playhead.step,
      time: this.context.playhead.time,
      held,
      dragged: dragged && { cell: dragged, lift: slides ? 0 : CARRIED_LIFT },
      inHand: this.#controls.inHand,
      legal: this.legal,
      coached: this.#coached,
      hint: this.#adviser.hint?.moves[0],
      answer: this.#step === 0 ? this.#adviser.answer : undefined,
    });
  }

  /** The line under the tally. */
  #advice(score: GameScore): string {
    const { language } = this.context;
    const words = playWordsOn(this.board, language);
    const { hint } = this.#adviser;
    const name = hint?.moves[0] && moveName(this.squares, hint.moves[0]);
    if (name) return isProved(hint) ? words.tryMove(name) : words.tryUnproved(name, hint.cost);
    if (this.#position.legal.length === 0 && !this.#position.solved) return words.stuck;
    if (this.#adviser.pendingHelp || this.#coached) return coachSays(score, language);
    if (score.moves.length > 0) return "";
    if (this.#controls.walks) return words.inviteMaze;
    return score.target && !score.hidden && !isProved(score.target) ? words.inviteUnproved : words.invite;
  }

  #impossible(answer: Answer): Content {
    const { context } = this;
    const reason = verdictOf(answer, this.#game.board, context.language);
    return html`${verdict(withOtherGoals(reason, context))}${goalChooser(context)}`;
  }

  #announce(): void {
    const { language, state, announcer } = this.context;
    const score = this.#score;
    const last = score.moves.at(-1);
    const { pendingHelp } = this.#adviser;
    const kept = leftGameOf(state) && !pendingHelp && playWordsOn(this.board, language).gameKept;
    const ended = kept || (this.#position.solved && ending(score, language).text);
    const hasNews = last || kept || pendingHelp || this.#coached;
    const text = ended || `${last ? `${moveName(this.squares, last)}. ` : ""}${this.#advice(score)}`;
    // The length of an unproved route keeps falling, which is not worth saying each time.
    const isSettling = this.#coached && !pendingHelp && score.remaining && !isProved(score.remaining);
    const subject = isSettling && !ended ? score.moves.length : text;
    announcer.follow(this, subject, () => (hasNews ? text : undefined));
  }

  #status(score: GameScore): Content {
    const { context } = this;
    const { language, state } = context;
    if (this.#position.solved && score.moves.length > 0)
      return html`${ending(score, language).card}${wayOn(context)}`;
    const leftGame = leftGameOf(state) && !this.#adviser.pendingHelp;
    return html`${tally(score, language, () => context.dispatch(reveal))}
      ${leftGame ? wayBack(context) : html`<p class="advice">${this.#advice(score)}</p>`}
      ${this.#hidden ? nothing : this.#adviser.progress()}`;
  }
}
