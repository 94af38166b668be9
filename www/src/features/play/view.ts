import { html, nothing, type TemplateResult } from "lit";
import { isProved } from "../../core/answer/routes";
import { verdict, verdictOf } from "../../core/answer/verdict";
import { Player } from "../../core/playhead/playhead";
import { briefTransport } from "../../core/playhead/transport";
import { gameOf, reach, reveal, stepOf } from "../../core/progress";
import { NEW_GAME } from "../../core/state";
import type { Content, Context, FigureParts, Layout, View } from "../../core/view";
import { kindOf } from "../../engine/kinds";
import type { Answer, Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { firstCell, moveOnto } from "../../kinds/grid/blocks";
import { goalThumbnail, heading } from "../../kinds/grid/heading";
import { evidenceMarks } from "../../kinds/grid/impossibility";
import { placeIn, walkingPace } from "../../kinds/grid/maze";
import { Mover, type PlayableBoard } from "../../kinds/grid/mover";
import { board, closeUp } from "../../kinds/grid/picture/board";
import { type Scene, shapeOn } from "../../kinds/grid/picture/scene";
import { hasRoomForDigits } from "../../kinds/grid/picture/terrain";
import { type Cell, type Move, moveName, type Squares, sameCell } from "../../kinds/grid/squares";
import { Walker } from "../../kinds/maze/walker";
import { TrailMap } from "../map/trail-map";
import { goalChooser, withOtherGoals } from "../reading/goals";
import { Adviser } from "./adviser";
import { confetti } from "./celebration";
import type { LegalMove } from "./coaching";
import { movesBar, wayBack, wayOn } from "./controls";
import { Game, type GamePosition } from "./game";
import { gameScene } from "./game-scene";
import { coachSays, ending, gameCaption, isPerfect, type Score, tally } from "./scoreboard";
import { SpacePanel } from "./space";
import { finishGame, hidesOptimum, isCoached, makeMove } from "./state";
import { playWordsOn } from "./words";

/** How high a piece that does not slide is held. */
const CARRIED_LIFT = 0.6;

/** Playing by hand. The playhead is the number of moves made, so undo and redo are steps along the game's line. */
export class PlayView implements View, PlayableBoard {
  readonly #player: Player;
  readonly #mover = new Mover(this);
  readonly #walker = new Walker(this, this.#mover);
  readonly #space: SpacePanel;
  readonly #map: TrailMap;
  readonly #adviser: Adviser;
  #game: Game;
  #step = 0;
  #spoken = "";

  constructor(private readonly context: Context) {
    this.#player = new Player(context);
    this.#adviser = new Adviser(context);
    this.#space = new SpacePanel(context);
    this.#map = new TrailMap(context);
    this.#game = new Game(context.puzzle, NEW_GAME.moves);
    this.#space.follow();
    this.goTo(stepOf(context.state));
  }

  get board(): Board {
    return this.#game.board;
  }

  get squares(): Squares {
    return this.#game.line.after(this.#player.step).squares;
  }

  get legal(): readonly LegalMove[] {
    if (this.#player.playing) return [];
    // A run makes several moves before the coach has turned to the next position.
    const isAdvised = this.#coached && this.#step === this.#player.step;
    return (isAdvised && this.#adviser.coach.advice.value?.moves) || this.#position.legal;
  }

  get #position(): GamePosition {
    return this.#game.position(this.#player.step);
  }

  /** A maze's piece shows its moves without being picked up. */
  get #inHand(): Cell | undefined {
    return this.#mover.held ?? (kindOf(this.board) !== "board" ? placeIn(this.squares) : undefined);
  }

  get #hidden(): boolean {
    return hidesOptimum(this.context.state);
  }

  get #coached(): boolean {
    return isCoached(this.context.state);
  }

  get #score(): Score {
    return this.#adviser.scoreAfter(this.#game, this.#player.step);
  }

  changed(): void {
    this.context.changed();
  }

  sync(): void {
    const { context } = this;
    if (this.#step !== this.#player.step) this.#leavePosition();
    context.dispatch(reach(this.#step));
    this.#adviser.follow(this.#game, this.#step, this.#space.tabled);
    if (!this.#hidden) {
      this.#space.sync();
      this.#map.sync(this.#game.line.moves.slice(0, this.#step));
    }
    const { route } = this.#adviser.coach;
    if (this.#adviser.pendingHelp === "finish" && route) {
      this.#adviser.pendingHelp = undefined;
      context.dispatch(finishGame(this.#step, route.moves, isProved(route)));
      this.#followGame();
      this.#player.play();
    }
    this.#speak();
  }

  #leavePosition(): void {
    this.#step = this.#player.step;
    this.#adviser.pendingHelp = undefined;
    this.#mover.release();
  }

  /** Takes up the state's board and moves. */
  #followGame(): void {
    const { puzzle, state } = this.context;
    const { moves } = gameOf(state);
    if (puzzle.text !== this.#game.line.puzzle.text) {
      this.#adviser.stop();
      this.#space.follow();
    }
    this.#game = new Game(puzzle, moves);
    this.#player.configure(moves.length);
    this.#player.pace = walkingPace(puzzle.board);
  }

  move(move: Move, dragged: boolean): void {
    const step = this.#player.step;
    this.context.dispatch(makeMove(step, move));
    this.#followGame();
    this.#player.seek(dragged ? step + 1 : step);
    this.#player.stepBy(1);
  }

  remark(cell: Cell): string | undefined {
    const words = playWordsOn(this.board, this.context.language);
    const held = this.#inHand;
    const first = firstCell(this.board, this.squares, cell);
    if (sameCell(first, this.#mover.held)) return words.held;
    const own = this.legal.filter(({ from }) => sameCell(from, held ?? first));
    const choices = held ? [moveOnto(shapeOn(this.board, this.squares, held), own, cell) ?? []].flat() : own;
    const changes = new Set(choices.flatMap(({ change }) => (change ? words.change[change] : [])));
    return choices.length > 0 ? [held ? words.target : words.movable, ...changes].join(", ") : undefined;
  }

  key(key: string): boolean {
    if (kindOf(this.board) !== "board" && this.#walker.step(key)) return true;
    if (key === "PageUp" || key === "Undo") return this.#player.stepBy(-1);
    return (key === "PageDown" || key === "Redo") && this.#player.stepBy(1);
  }

  goTo(step: number): void {
    this.#followGame();
    this.#player.seek(step);
    this.#leavePosition();
  }

  pause(): void {
    this.#player.pause();
  }

  dispose(): void {
    this.#player.seek(0);
    this.#adviser.stop();
    this.#space.dispose();
    this.#map.dispose();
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
        ${impossible && this.context.state.leftGame ? wayBack(this.context) : nothing}
        ${this.#hidden ? nothing : this.#wholeSpace(score)}`,
      bar: movesBar(this.context, {
        player: this.#player,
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
      controls: briefTransport(this.#player, language),
    };
  }

  #picture(scene: Scene, score: Score): TemplateResult {
    const { language } = this.context;
    const won = this.#position.solved && score.moves.length > 0 && score.byHand;
    return html`${board(scene, commonWords[language].board, language, kindOf(this.board) !== "board" ? this.#walker : this.#mover)}
      ${won ? confetti(isPerfect(score)) : nothing}`;
  }

  #wholeSpace({ remaining }: Score): Content {
    const histogram = this.#space.render(remaining && isProved(remaining) ? remaining.cost : undefined);
    return this.#map.render(histogram);
  }

  /** What stands beside the title. */
  #besideTitle(scene: Scene, answer: Answer | undefined): TemplateResult | undefined {
    const { board, context } = this;
    const walker = scene.flight?.cell ?? placeIn(this.squares);
    return walker && !hasRoomForDigits(board)
      ? closeUp(scene, walker, playWordsOn(board, context.language).closeUp)
      : goalThumbnail(board, context.language, evidenceMarks(answer, board).goal);
  }

  #scene(): Scene {
    const { held, dragged, slides } = this.#mover;
    return gameScene(this.#game, {
      step: this.#player.step,
      time: this.#player.time,
      held,
      dragged: dragged && { cell: dragged, lift: slides ? 0 : CARRIED_LIFT },
      inHand: this.#inHand,
      legal: this.legal,
      coached: this.#coached,
      hint: this.#adviser.hint?.moves[0],
      answer: this.#step === 0 ? this.#adviser.answer : undefined,
    });
  }

  /** The line under the tally. */
  #advice(score: Score): string {
    const { language } = this.context;
    const words = playWordsOn(this.board, language);
    const { hint } = this.#adviser;
    const name = hint?.moves[0] && moveName(this.squares, hint.moves[0]);
    if (name) return isProved(hint) ? words.tryMove(name) : words.tryUnproved(name, hint.cost);
    if (this.#position.legal.length === 0 && !this.#position.solved) return words.stuck;
    if (this.#adviser.pendingHelp || this.#coached) return coachSays(score, language);
    if (score.moves.length > 0) return "";
    if (kindOf(this.board) !== "board") return words.inviteMaze;
    return score.target && !score.hidden && !isProved(score.target) ? words.inviteUnproved : words.invite;
  }

  #impossible(answer: Answer): Content {
    const { context } = this;
    const reason = verdictOf(answer, this.#game.board, context.language);
    return html`${verdict(withOtherGoals(reason, context))}${goalChooser(context)}`;
  }

  #status(score: Score): Content {
    const { context } = this;
    const { language, state } = context;
    if (this.#position.solved && score.moves.length > 0)
      return html`${ending(score, language).card}${wayOn(context)}`;
    const leftGame = state.leftGame && !this.#adviser.pendingHelp;
    return html`${tally(score, language, () => context.dispatch(reveal))}
      ${leftGame ? wayBack(context) : html`<p class="advice">${this.#advice(score)}</p>`}
      ${this.#hidden ? nothing : this.#adviser.progress()}`;
  }

  #speak(): void {
    const score = this.#score;
    const last = this.#game.line.moves[score.moves.length - 1];
    const { language, state } = this.context;
    const leftGame = state.leftGame && !this.#adviser.pendingHelp;
    if (!last && !leftGame && !this.#adviser.pendingHelp && !this.#coached) return;
    const ended = leftGame
      ? playWordsOn(this.board, language).gameKept
      : this.#position.solved && ending(score, language).text;
    const text = ended || `${last ? `${moveName(this.squares, last)}. ` : ""}${this.#advice(score)}`;
    // The length of an unproved route keeps falling, which is not worth saying each time.
    const settling =
      this.#coached && !this.#adviser.pendingHelp && score.remaining && !isProved(score.remaining);
    const gist = settling && !ended ? `unproved after ${score.moves.length}` : text;
    if (gist !== this.#spoken) this.context.announce(text);
    this.#spoken = gist;
  }
}
