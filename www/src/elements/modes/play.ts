import {
  mdiFastForwardOutline,
  mdiLightbulbOnOutline,
  mdiRedo,
  mdiRestart,
  mdiSchoolOutline,
  mdiUndo,
} from "@mdi/js";
import { html, nothing } from "lit";
import { commonWords } from "../../i18n/common";
import { playWords } from "../../i18n/play";
import { Coach } from "../../model/coach";
import { Game, type GamePosition } from "../../model/game";
import { type Cell, type Move, moveName, type Squares, sameCell } from "../../model/squares";
import { board } from "../../render/board";
import { confetti } from "../../render/celebration";
import { type Choice, choiceMarks } from "../../render/coaching";
import { button } from "../../render/controls";
import { heading } from "../../render/heading";
import { moment, type Scene } from "../../render/scene";
import { taskStatus } from "../../render/status";
import { evidenceMarks, verdict, verdictOf } from "../../render/verdict";
import type { Content, Host, Layout, Mode } from "../mode";
import { Player } from "../player";
import { Mover, type PlayableBoard } from "./mover";
import { coachSays, ending, type Score, tally } from "./scoreboard";
import { SpacePanel } from "./space";

/** Playing by hand. The playhead is the number of moves made, so undo and redo are steps along the game's line. */
export class PlayMode implements Mode, PlayableBoard {
  readonly #player: Player;
  readonly #mover = new Mover(this);
  readonly #space: SpacePanel;
  /** One stays at the start, for the optimum; the other follows the player. */
  readonly #startCoach = new Coach(() => this.changed());
  readonly #coach = new Coach(() => this.changed());
  #game: Game;
  #coached = false;
  #asked = false;
  /** Help that was asked for in this position. */
  #pendingHelp: "hint" | "finish" | undefined;
  #step = 0;
  #spoken = "";

  constructor(private readonly host: Host) {
    this.#player = new Player(host);
    this.#space = new SpacePanel(host);
    this.#game = new Game(host.puzzle);
    this.#space.follow();
  }

  get squares(): Squares {
    return this.#game.board.start;
  }

  get legal(): readonly Choice[] {
    if (this.#player.playing) return [];
    return (this.#coached && this.#coach.advice.value?.moves) || this.#position.legal;
  }

  get #position(): GamePosition {
    return this.#game.position(this.#player.step);
  }

  get #hidden(): boolean {
    return this.host.challenge && !this.#asked;
  }

  /** A shortest way on from here, if it is known. */
  get #route(): readonly Move[] | undefined {
    const answer = this.#coach.route.value;
    return answer?.status === "solved" ? answer.moves : undefined;
  }

  get #score(): Score {
    const made = this.#player.step;
    return {
      made,
      optimum: this.#startCoach.distance(this.#game.position(0).text),
      hidden: this.#hidden,
      coached: this.#coached,
      remaining: this.#coach.distance(this.#position.text),
      before: made > 0 ? this.#coach.distance(this.#game.position(made - 1).text) : undefined,
    };
  }

  changed(): void {
    this.host.requestUpdate();
  }

  sync(): void {
    const { host } = this;
    const replaced = this.#game.board !== host.puzzle.board;
    if (replaced) {
      this.#game = new Game(host.puzzle);
      this.#player.configure(0);
      this.#asked = false;
      this.#coached &&= !host.challenge;
      this.#space.follow();
    }
    if (replaced || this.#step !== this.#player.step) {
      this.#step = this.#player.step;
      this.#pendingHelp = undefined;
      this.#mover.release();
      host.reached(this.#step);
    }
    this.#startCoach.follow(this.#game.position(0).text, { route: host.seen, advice: false });
    // With the space tabled, knowing the distance is free, and keeps the histogram's marker moving.
    const route =
      host.seen && !this.#hidden && (this.#coached || this.#pendingHelp !== undefined || this.#space.tabled);
    this.#coach.follow(this.#position.text, { route, advice: this.#coached && host.seen });
    if (!this.#hidden) this.#space.sync();
    if (this.#pendingHelp === "finish" && this.#route) {
      this.#pendingHelp = undefined;
      this.#game.continueWith(this.#step, this.#route);
      this.#player.configure(this.#game.line.moves.length);
      this.#player.play();
    }
    this.#speak();
  }

  move(move: Move, dragged: boolean): void {
    const step = this.#player.step;
    this.#game.move(step, move);
    this.#player.configure(step + 1);
    this.#player.seek(dragged ? step + 1 : step);
    this.#player.stepBy(1);
    if (this.#position.solved && this.#game.byHand > step) this.host.emit("goal", { moves: step + 1 });
  }

  remark(cell: Cell): string | undefined {
    const words = playWords[this.host.language];
    const { held } = this.#mover;
    if (sameCell(cell, held)) return words.held;
    const choices = this.legal.filter(({ from, to }) =>
      held ? sameCell(from, held) && sameCell(to, cell) : sameCell(from, cell),
    );
    const changes = new Set(choices.flatMap(({ change }) => (change ? words.change[change] : [])));
    return choices.length > 0 ? [held ? words.target : words.movable, ...changes].join(", ") : undefined;
  }

  key(key: string): boolean {
    if (key === "PageUp" || key === "Undo") return this.#player.stepBy(-1);
    return (key === "PageDown" || key === "Redo") && this.#player.stepBy(1);
  }

  goTo(step: number): void {
    this.#player.seek(step);
  }

  pause(): void {
    this.#player.pause();
  }

  dispose(): void {
    this.#player.seek(0);
    this.#startCoach.stop();
    this.#coach.stop();
    this.#space.dispose();
  }

  render(): Layout {
    const { language } = this.host;
    const score = this.#score;
    const answer = this.#hidden ? undefined : this.#startCoach.route.value;
    const won = this.#position.solved && score.made > 0 && this.#game.byHand >= score.made;
    const impossible = answer?.status === "impossible";
    return {
      stage: html`${board(this.#scene(), commonWords[language].board, language, this.#mover)}
        ${won ? confetti(score.made === score.optimum) : nothing}`,
      heading: heading(this.#game.board, language, evidenceMarks(answer)),
      panel: html`${answer && answer.status !== "solved" ? verdict(verdictOf(answer, this.#game.board, language)) : this.#status(score)}
        ${this.#hidden ? nothing : this.#space.render(score.remaining)}`,
      bar: this.#actions(impossible),
    };
  }

  #scene(): Scene {
    const { held, dragged } = this.#mover;
    const scene = moment(this.#game.board, this.#game.line, held ? this.#player.step : this.#player.time);
    const piece = scene.pieces.find(({ cell }) => sameCell(cell, held));
    const { marks, arrows } = choiceMarks(scene.flight ? [] : this.legal, held);
    const hint = this.#pendingHelp === "hint" ? this.#route?.[0] : undefined;
    const evidence = this.#step === 0 && !this.#hidden ? evidenceMarks(this.#startCoach.route.value) : [];
    return {
      ...scene,
      flight: piece && dragged ? { id: piece.id, cell: dragged, lift: 0.6 } : scene.flight,
      marks: [...(held || this.#coached ? [] : (scene.marks ?? [])), ...evidence, ...marks],
      arrows: hint ? [{ ...hint, kind: "hint" }] : arrows,
    };
  }

  /** The line under the tally. */
  #advice(score: Score): string {
    const { language } = this.host;
    const words = playWords[language];
    const hint = this.#pendingHelp === "hint" && this.#route?.[0];
    if (hint) return words.tryMove(moveName(this.squares, hint));
    if (this.#position.legal.length === 0 && !this.#position.solved) return words.stuck;
    if (this.#pendingHelp || this.#coached) return coachSays(score, language);
    return score.made === 0 ? words.invite : "";
  }

  #status(score: Score): Content {
    const { language } = this.host;
    if (this.#position.solved && score.made > 0)
      return ending(score, this.#game.byHand >= score.made, language).card;
    const waiting = this.#pendingHelp ? this.#coach.route : this.#startCoach.route;
    return html`${tally(score, language, () => this.#ask())}<p class="advice">${this.#advice(score)}</p>
      ${this.#hidden ? nothing : taskStatus(waiting, language)}`;
  }

  #speak(): void {
    const score = this.#score;
    const last = this.#game.line.moves[score.made - 1];
    if (!last && !this.#pendingHelp && !this.#coached) return;
    const ended =
      this.#position.solved && ending(score, this.#game.byHand >= score.made, this.host.language).text;
    const text = ended || `${last ? `${moveName(this.squares, last)}. ` : ""}${this.#advice(score)}`;
    if (text !== this.#spoken) this.host.announce(text);
    this.#spoken = text;
  }

  #ask(help?: "hint" | "finish"): void {
    this.#asked = true;
    this.#pendingHelp = help;
    if (this.#coach.route.state.is === "cancelled") this.#coach.stop();
    this.changed();
  }

  #actions(impossible: boolean): Content {
    const words = { ...commonWords[this.host.language], ...playWords[this.host.language] };
    const player = this.#player;
    const over = impossible || this.#position.solved || player.playing;
    const toggleCoach = (): void => {
      this.#coached = !this.#coached;
      this.#ask();
    };
    return html`<div class="row moves-bar">
      ${button({ kind: "bare", icon: mdiUndo, label: words.undo, disabled: player.step === 0, action: () => player.stepBy(-1) })}
      ${button({ kind: "bare", icon: mdiRedo, label: words.redo, disabled: player.step === player.last, action: () => player.stepBy(1) })}
      ${button({ kind: "bare", icon: mdiRestart, label: words.restart, disabled: player.step === 0, action: () => player.seek(0) })}
      ${button({ icon: mdiSchoolOutline, label: words.coach, pressed: this.#coached, disabled: impossible, action: toggleCoach })}
      ${button({ icon: mdiLightbulbOnOutline, label: words.hint, disabled: over, action: () => this.#ask("hint") })}
      ${button({ icon: mdiFastForwardOutline, label: words.finish, disabled: over, action: () => this.#ask("finish") })}
    </div>`;
  }
}
