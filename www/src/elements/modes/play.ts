import { html, nothing, type TemplateResult } from "lit";
import type { Answer, Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { playWordsOn } from "../../i18n/play";
import { firstCell, moveOnto, type Shape } from "../../model/blocks";
import { Coach } from "../../model/coach";
import { costOf } from "../../model/costs";
import { Game, type GamePosition } from "../../model/game";
import { Line } from "../../model/line";
import { isMaze, placeIn, walkingPace } from "../../model/maze";
import { isProved, type Route } from "../../model/routes";
import { isAuto, Solving } from "../../model/solving";
import { type Cell, type Move, moveName, type Squares, sameCell } from "../../model/squares";
import { board, closeUp } from "../../render/board";
import { confetti } from "../../render/celebration";
import { type Choice, choiceMarks } from "../../render/coaching";
import { goalThumbnail, heading } from "../../render/heading";
import { evidenceMarks } from "../../render/impossibility";
import { type Arrow, arrowsAlong, moment, type Scene, shapeOn } from "../../render/scene";
import { searchStatus } from "../../render/standing";
import { taskStatus } from "../../render/status";
import { hasRoomForDigits } from "../../render/terrain";
import { briefTransport } from "../../render/transport";
import { verdict, verdictOf } from "../../render/verdict";
import { solveMethod } from "../../state/methods";
import { finishGame, hidesOptimum, isCoached, makeMove, takeHint } from "../../state/playing";
import { gameOf, reach, reveal, stepOf } from "../../state/progress";
import { NEW_GAME } from "../../state/state";
import type { Content, Context, Extras, FigureParts, Inset, Layout, Mode } from "../mode";
import { Player } from "../player";
import { goalChooser, withOtherGoals } from "./goals";
import { Mover, type PlayableBoard } from "./mover";
import { type Help, movesBar, wayBack, wayOn } from "./play-controls";
import { coachSays, ending, gameCaption, isPerfect, type Score, tally } from "./scoreboard";
import { SpacePanel } from "./space";
import { Walker } from "./walker";

/** Playing by hand. The playhead is the number of moves made, so undo and redo are steps along the game's line. */
export class PlayMode implements Mode, PlayableBoard {
  readonly #player: Player;
  readonly #mover = new Mover(this);
  readonly #walker = new Walker(this, this.#mover);
  readonly #space: SpacePanel;
  readonly #map: Inset<readonly Move[], Content> | undefined;
  /** The search from the start, unless the Solution tab already has one. */
  readonly #ownSearch: Solving;
  readonly #coach: Coach;
  #game: Game;
  /** Help that was asked for in this position. */
  #pendingHelp: Help | undefined;
  #step = 0;
  #spoken = "";

  constructor(
    private readonly context: Context,
    private readonly extras: Extras,
  ) {
    this.#player = new Player(context);
    this.#ownSearch = new Solving(() => this.changed(), context.answer.routes);
    this.#coach = new Coach(() => this.changed(), context.answer.routes);
    this.#space = new SpacePanel(context);
    this.#map = extras.trailMap?.(context);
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

  get legal(): readonly Choice[] {
    if (this.#player.playing) return [];
    // A run makes several moves before the coach has turned to the next position.
    const isAdvised = this.#coached && this.#step === this.#player.step;
    return (isAdvised && this.#coach.advice.value?.moves) || this.#position.legal;
  }

  get #position(): GamePosition {
    return this.#game.position(this.#player.step);
  }

  /** A maze's piece shows its moves without being picked up. */
  get #inHand(): Cell | undefined {
    return this.#mover.held ?? (isMaze(this.board) ? placeIn(this.squares) : undefined);
  }

  get #hidden(): boolean {
    return hidesOptimum(this.context.state);
  }

  get #coached(): boolean {
    return isCoached(this.context.state);
  }

  /** The search that gives the number to beat. */
  get #target(): Solving {
    const { solution } = this.context.answer;
    const shared =
      isAuto(solveMethod(this.context.state)) && solution.route && this.#ownSearch.state.is === "idle";
    return shared ? solution : this.#ownSearch;
  }

  get #hint(): Route | undefined {
    return this.#pendingHelp === "hint" ? this.#coach.hint() : undefined;
  }

  get #score(): Score {
    const made = this.#player.step;
    const { byHand, help, finishProved } = gameOf(this.context.state);
    const moves = this.#game.line.moves.slice(0, made);
    return {
      board: this.board,
      moves,
      spent: costOf(this.board, moves),
      byHand: byHand >= made,
      helped: help !== "none",
      target: this.#target.route,
      hidden: this.#hidden,
      coached: this.#coached,
      remaining: this.#coach.route,
      before: made > 0 ? this.#coach.distance(this.#game.position(made - 1).text) : undefined,
      finishProved,
    };
  }

  changed(): void {
    this.context.changed();
  }

  sync(): void {
    const { context } = this;
    if (this.#step !== this.#player.step) this.#leavePosition();
    context.dispatch(reach(this.#step));
    if (context.seen && this.#target.state.is === "idle") void this.#target.start(context.puzzle.text, {});
    this.#followPlayer();
    if (!this.#hidden) {
      this.#space.sync();
      this.#map?.sync(this.#game.line.moves.slice(0, this.#step));
    }
    const { route } = this.#coach;
    if (this.#pendingHelp === "finish" && route) {
      this.#pendingHelp = undefined;
      context.dispatch(finishGame(this.#step, route.moves, isProved(route)));
      this.#followGame();
      this.#player.play();
    }
    this.#speak();
  }

  #leavePosition(): void {
    this.#step = this.#player.step;
    this.#pendingHelp = undefined;
    this.#mover.release();
  }

  /** Takes up the state's board and moves. */
  #followGame(): void {
    const { puzzle, state } = this.context;
    const { moves } = gameOf(state);
    if (puzzle.text !== this.#game.line.puzzle.text) {
      this.#ownSearch.reset();
      this.#coach.stop();
      this.#space.follow();
    }
    this.#game = new Game(puzzle, moves);
    this.#player.configure(moves.length);
    this.#player.pace = walkingPace(puzzle.board);
  }

  #followPlayer(): void {
    const { seen } = this.context;
    const step = this.#step;
    const move = this.#game.line.moves[step - 1];
    const arrival = move && { from: this.#game.position(step - 1).text, move, board: this.board };
    this.#coach.turnTo(this.#position.text, arrival, step === 0 && this.#target.settled);
    // With the space tabled, knowing the distance is free, and keeps the histogram's marker moving.
    const asked = this.#coached || this.#pendingHelp !== undefined || this.#space.tabled;
    const covered = step === 0 && (this.#target.state.is === "working" || this.#target.route !== undefined);
    this.#coach.work({ route: seen && asked && !this.#hidden && !covered, advice: this.#coached && seen });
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
    const choices = held ? [moveOnto(this.#shapeOn(held), own, cell) ?? []].flat() : own;
    const changes = new Set(choices.flatMap(({ change }) => (change ? words.change[change] : [])));
    return choices.length > 0 ? [held ? words.target : words.movable, ...changes].join(", ") : undefined;
  }

  key(key: string): boolean {
    if (isMaze(this.board) && this.#walker.step(key)) return true;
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
    this.#ownSearch.reset();
    this.#coach.stop();
    this.#space.dispose();
    this.#map?.dispose();
  }

  render(): Layout {
    const { language } = this.context;
    const score = this.#score;
    const answer = this.#hidden ? undefined : this.#target.value;
    const { solved } = this.#position;
    const impossible = answer?.status === "impossible";
    const scene = this.#scene();
    return {
      stage: this.#picture(scene, score),
      heading: heading(this.board, language, this.#inset(scene, answer)),
      panel: html`${impossible ? this.#impossible(answer) : this.#status(score)}
        ${impossible && this.context.state.leftGame ? wayBack(this.context) : nothing}
        ${this.#hidden ? nothing : this.#wholeSpace(score)}`,
      bar: movesBar(this.context, {
        player: this.#player,
        impossible,
        solved,
        ask: (help) => this.#ask(help),
      }),
    };
  }

  figure(): FigureParts {
    const { language } = this.context;
    const score = this.#score;
    const scene = this.#scene();
    const answer = this.#hidden ? undefined : this.#target.value;
    return {
      picture: this.#picture(scene, score),
      goal: this.#inset(scene, answer),
      isNarrated: true,
      ...gameCaption(score, this.#position.solved, answer, language),
      controls: briefTransport(this.#player, language),
    };
  }

  #picture(scene: Scene, score: Score): TemplateResult {
    const { language } = this.context;
    const won = this.#position.solved && score.moves.length > 0 && score.byHand;
    return html`${board(scene, commonWords[language].board, language, isMaze(this.board) ? this.#walker : this.#mover)}
      ${won ? confetti(isPerfect(score)) : nothing}`;
  }

  #wholeSpace({ remaining }: Score): Content {
    const histogram = this.#space.render(remaining && isProved(remaining) ? remaining.cost : undefined);
    return this.#map?.render(histogram) ?? histogram;
  }

  /** What stands beside the title. */
  #inset(scene: Scene, answer: Answer | undefined): TemplateResult | undefined {
    const { board, context } = this;
    const walker = scene.flight?.cell ?? placeIn(this.squares);
    return walker && !hasRoomForDigits(board)
      ? closeUp(scene, walker, playWordsOn(board, context.language).closeUp)
      : goalThumbnail(board, context.language, evidenceMarks(answer, board).goal);
  }

  #scene(): Scene {
    const { held, dragged } = this.#mover;
    const scene = moment(this.#game.board, this.#game.line, held ? this.#player.step : this.#player.time);
    const piece = scene.pieces.find(({ cell }) => sameCell(cell, held));
    const { marks, reveals } = choiceMarks(
      scene.flight ? [] : this.legal,
      scene.flight ? held : this.#inHand,
      (cell) => this.#shapeOn(cell),
      this.board,
    );
    const answer = this.#step === 0 && !this.#hidden ? this.#target.value : undefined;
    const evidence = evidenceMarks(answer, this.#game.board).start;
    return {
      ...scene,
      flight:
        piece && dragged ? { id: piece.id, cell: dragged, lift: this.#mover.slides ? 0 : 0.6 } : scene.flight,
      marks: [...(held || this.#coached ? [] : (scene.marks ?? [])), ...evidence, ...marks],
      arrows: this.#hintArrows(),
      reveals,
    };
  }

  #shapeOn(cell: Cell): Shape {
    return shapeOn(this.board, this.squares, cell);
  }

  #hintArrows(): Arrow[] {
    const hint = this.#hint?.moves[0];
    if (!hint) return [];
    const route = new Line({ text: this.#position.text, board: this.board }, [hint]).route(0);
    return arrowsAlong(route, this.#shapeOn(hint.from), "hint");
  }

  /** The line under the tally. */
  #advice(score: Score): string {
    const { language } = this.context;
    const words = playWordsOn(this.board, language);
    const hint = this.#hint;
    const name = hint?.moves[0] && moveName(this.squares, hint.moves[0]);
    if (name) return isProved(hint) ? words.tryMove(name) : words.tryUnproved(name, hint.cost);
    if (this.#position.legal.length === 0 && !this.#position.solved) return words.stuck;
    if (this.#pendingHelp || this.#coached) return coachSays(score, language);
    if (score.moves.length > 0) return "";
    if (isMaze(this.board)) return words.inviteMaze;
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
      return html`${ending(score, language).card}${wayOn(context, this.extras)}`;
    const leftGame = state.leftGame && !this.#pendingHelp;
    return html`${tally(score, language, () => context.dispatch(reveal))}
      ${leftGame ? wayBack(context) : html`<p class="advice">${this.#advice(score)}</p>`}
      ${this.#hidden ? nothing : this.#progress()}`;
  }

  /** The search for help that is awaited, else the search from the start. */
  #progress(): Content {
    const { language, answer } = this.context;
    const { solving, route } = this.#coach;
    if (this.#pendingHelp && !route && solving.state.is !== "idle") return taskStatus(solving, language);
    const target = this.#target;
    return searchStatus(
      target,
      this.board,
      language,
      () => void (target === answer.solution ? answer.solve() : target.resume()),
    );
  }

  #speak(): void {
    const score = this.#score;
    const last = this.#game.line.moves[score.moves.length - 1];
    const { language, state } = this.context;
    const leftGame = state.leftGame && !this.#pendingHelp;
    if (!last && !leftGame && !this.#pendingHelp && !this.#coached) return;
    const ended = leftGame
      ? playWordsOn(this.board, language).gameKept
      : this.#position.solved && ending(score, language).text;
    const text = ended || `${last ? `${moveName(this.squares, last)}. ` : ""}${this.#advice(score)}`;
    // The length of an unproved route keeps falling, which is not worth saying each time.
    const settling = this.#coached && !this.#pendingHelp && score.remaining && !isProved(score.remaining);
    const gist = settling && !ended ? `unproved after ${score.moves.length}` : text;
    if (gist !== this.#spoken) this.context.announce(text);
    this.#spoken = gist;
  }

  #ask(help: Help): void {
    this.context.dispatch(takeHint);
    this.#pendingHelp = help;
    if (!this.#coach.route && this.#coach.solving.state.is !== "working") this.#coach.stop();
    this.changed();
  }
}
