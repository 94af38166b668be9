import { mdiPlay } from "@mdi/js";
import { html, nothing } from "lit";
import { core } from "../../engine/core";
import type { Answer } from "../../engine/types";
import { answerWords } from "../../i18n/answer";
import { commonWords } from "../../i18n/common";
import { say } from "../../i18n/messages";
import { Line } from "../../model/line";
import { moveName } from "../../model/squares";
import { board } from "../../render/board";
import { button } from "../../render/controls";
import { heading } from "../../render/heading";
import { moveList } from "../../render/move-list";
import { moment } from "../../render/scene";
import { note, taskStatus } from "../../render/status";
import { transport, transportKey } from "../../render/transport";
import { evidenceMarks, stopped, verdict, verdictOf } from "../../render/verdict";
import type { Content, Host, Layout, Mode } from "../mode";
import { Player } from "../player";

/** Shows the answer, and plays its moves. */
export class WatchMode implements Mode {
  readonly #player: Player;
  #answer: Answer | undefined;
  #line: Line;
  /** What was asked for before there was a solution to do it on. */
  #pending: { step: number; play: boolean };

  constructor(private readonly host: Host) {
    this.#player = new Player(host);
    this.#line = new Line(host.puzzle, []);
    this.#pending = { step: host.step, play: false };
  }

  sync(): void {
    const { host } = this;
    const answer = host.solution.value;
    const moves = host.moves;
    const arrived = answer !== undefined && answer !== this.#answer;
    if (answer !== this.#answer || moves !== this.#line.moves || this.#line.puzzle !== host.puzzle) {
      if (this.#answer) this.#pending = { step: host.step, play: false };
      this.#answer = answer;
      this.#line = new Line(host.puzzle, moves);
      this.#player.configure(moves.length, host.range, host.loop);
      this.#player.seek(this.#pending.step);
    }
    this.#player.configure(moves.length, host.range, host.loop);
    if (arrived && (this.#pending.play || (host.autoplay && !host.challenge))) this.#player.play();
    if (answer) this.#report(arrived);
    else if (host.solution.state.is === "idle" && host.seen && !host.withheld) void host.solve();
  }

  play(): void {
    this.#pending.play = true;
    if (this.#answer) this.#player.play();
    else void this.host.solve();
  }

  pause(): void {
    this.#pending.play = false;
    this.#player.pause();
  }

  goTo(step: number): void {
    this.#pending = { step, play: false };
    this.#player.seek(step);
  }

  key(key: string): boolean {
    if (this.#line.moves.length > 0) return transportKey(this.#player, key);
    if (key !== " " || this.#answer) return false;
    this.play();
    return true;
  }

  dispose(): void {
    this.#player.seek(0);
  }

  render(): Layout {
    const { puzzle, language } = this.host;
    const scene = moment(puzzle.board, this.#line, this.#player.time);
    const marks = evidenceMarks(this.#answer);
    const playable = this.#line.moves.length > 0;
    return {
      stage: board(marks.length > 0 ? { ...scene, marks } : scene, commonWords[language].board, language),
      heading: heading(puzzle.board, language, marks),
      panel: this.#answer ? this.#outcome(this.#answer) : this.#question(),
      bar: playable ? transport(this.#player, language) : nothing,
    };
  }

  #report(arrived: boolean): void {
    const { step, playing } = this.#player;
    if (step === this.host.step) return;
    this.host.reached(step);
    const move = this.#line.moves[step - 1];
    // Announcing every move of a fast playback would bury a screen reader.
    if (arrived || (playing && this.#player.speed > 1)) return;
    const { language } = this.host;
    const made =
      move &&
      answerWords[language].made(
        step,
        this.#line.moves.length,
        moveName(this.#line.puzzle.board.start, move),
      );
    this.host.announce(made ?? commonWords[language].start);
  }

  #question(): Content {
    const { solution, language } = this.host;
    const { state } = solution;
    if (state.is === "working" && state.slow) return taskStatus(solution, language);
    const words = answerWords[language];
    return html`${taskStatus(solution, language)}
      <div class="question">
        ${
          state.is === "cancelled"
            ? verdict(stopped(state.progress?.lowerBound ?? 0, words.cancelled, language))
            : html`<p>${words.question}</p>`
        }
        ${button({ kind: "primary", icon: mdiPlay, label: commonWords[language].solve, action: () => this.play() })}
      </div>`;
  }

  #outcome(answer: Answer): Content {
    const { puzzle, language } = this.host;
    const length = answer.status === "solved" && answer.optimal ? answer.length : 0;
    const judged = puzzle.judges.includes("knights") ? core.verdict("knights", length) : `${length}`;
    return html`${verdict(verdictOf(answer, puzzle.board, language))}
      ${judged === `${length}` ? nothing : note(answerWords[language].judge(judged, length))}
      ${answer.notes.map((message) => note(say(message, language)))}
      ${
        this.#line.moves.length > 0
          ? moveList(this.#line, this.#player.step, language, (step) => this.#player.seek(step))
          : nothing
      }`;
  }
}
