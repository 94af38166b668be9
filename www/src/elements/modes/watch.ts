import { mdiPlay } from "@mdi/js";
import { html, nothing } from "lit";
import { core } from "../../engine/core";
import { answerWords } from "../../i18n/answer";
import { commonWords } from "../../i18n/common";
import { say } from "../../i18n/messages";
import { Line } from "../../model/line";
import { type Move, moveName } from "../../model/squares";
import { Watched } from "../../model/watched";
import { board } from "../../render/board";
import { button } from "../../render/controls";
import { heading } from "../../render/heading";
import { evidenceMarks } from "../../render/impossibility";
import { moveList } from "../../render/move-list";
import { moment } from "../../render/scene";
import { offer, searchStatus, standingOf } from "../../render/standing";
import { note, taskStatus } from "../../render/status";
import { transport, transportKey } from "../../render/transport";
import { spoken, stopped, type Verdict, verdict } from "../../render/verdict";
import type { Content, Host, Layout, Mode } from "../mode";
import { Player } from "../player";

/** Shows the answer, or the best solution so far, and plays its moves. */
export class WatchMode implements Mode {
  readonly #player: Player;
  readonly #watched = new Watched();
  #line: Line;
  /** What was asked for before there was a solution to do it on. */
  #pending: { step: number; play: boolean };
  /** Whether the playhead has left the step that the solution opened at. */
  #touched = false;
  /** What a screen reader was last told about the solution on the board. */
  #told: "nothing" | "best" | "outdated" | "beaten" = "nothing";

  constructor(private readonly host: Host) {
    this.#player = new Player(host);
    this.#line = new Line(host.puzzle, this.#watched.moves);
    this.#pending = { step: host.step, play: false };
  }

  get moves(): readonly Move[] {
    return this.#line.moves;
  }

  /** Whether a shorter solution is known than the one on the board. */
  get #outdated(): boolean {
    return this.host.moves.length < this.moves.length;
  }

  /** Whether the solution on the board can be changed without disturbing anyone. */
  get #free(): boolean {
    const { time, first, playing, held } = this.#player;
    if (held) return false;
    if (time === 0 || (this.host.loop && playing && time === first)) return true;
    // A step or a range in the markup is meant as part of the shortest solution.
    return !this.#touched && !this.#watched.isLinked && this.host.solution.value?.status === "solved";
  }

  get standing(): Verdict | undefined {
    const { solution, puzzle, language, moves } = this.host;
    if (solution.value?.status !== "solved" || !this.#outdated)
      return standingOf(solution, puzzle.board, language);
    const words = answerWords[language];
    const headline = commonWords[language].moves(this.moves.length);
    return { kind: "unproved", headline, aside: words.beaten, detail: words.beatenDetail(moves.length) };
  }

  sync(): void {
    const { host } = this;
    const player = this.#player;
    const had = this.moves.length > 0;
    if (had && (player.playing || player.held || player.step !== host.step)) this.#touch();
    this.#watched.follow({
      best: host.moves,
      linked: host.linked,
      step: this.#pending.step,
      free: this.#free,
    });
    const { moves } = this.#watched;
    const arrived = !had && moves.length > 0;
    if (had && moves.length === 0) this.#pending = { step: host.step, play: false };
    if (arrived && host.autoplay && !host.challenge) this.#pending.play = true;
    if (moves !== this.#line.moves || this.#line.puzzle !== host.puzzle) {
      this.#line = new Line(host.puzzle, moves);
      player.configure(moves.length, host.range, host.loop);
      if (!had || moves.length === 0) this.#touched = false;
      if (!this.#touched || this.#watched.isLinked) player.seek(this.#pending.step);
    }
    player.configure(moves.length, host.range, host.loop);
    // Playback that starts by itself waits a moment, or it would nearly always play the worst solution.
    if (this.#pending.play && moves.length > 0 && host.solution.settled) this.play();
    if (moves.length > 0 || host.solution.value) this.#report(arrived);
    else if (host.solution.state.is === "idle" && host.seen && !host.withheld) void host.solve();
    this.#tell();
  }

  play(): void {
    this.#pending.play = this.moves.length === 0;
    if (this.moves.length > 0) this.#player.play();
    else void this.host.solve();
  }

  pause(): void {
    this.#pending.play = false;
    this.#player.pause();
  }

  goTo(step: number): void {
    this.#pending = { step, play: false };
    this.#touched = this.moves.length > 0;
    this.#player.seek(step);
  }

  key(key: string): boolean {
    if (this.moves.length > 0) return transportKey(this.#player, key);
    const { value, paused } = this.host.solution;
    if (key !== " " || (value && !paused)) return false;
    this.play();
    return true;
  }

  dispose(): void {
    this.#player.seek(0);
  }

  render(): Layout {
    const { puzzle, language } = this.host;
    const scene = moment(puzzle.board, this.#line, this.#player.time);
    const marks = evidenceMarks(this.host.solution.value, puzzle.board);
    const standing = this.standing;
    const shown = marks.start.length > 0 ? { ...scene, marks: marks.start } : scene;
    return {
      stage: board(shown, commonWords[language].board, language),
      heading: heading(puzzle.board, language, marks.goal),
      panel: standing ? this.#outcome(standing) : this.#question(),
      bar: this.moves.length > 0 ? transport(this.#player, language) : nothing,
    };
  }

  #touch(): void {
    this.#touched = true;
    this.#pending.play = false;
  }

  /** The better solution opens at its start, and plays if the old one was playing. */
  #takeBest(): void {
    const { playing } = this.#player;
    this.#watched.take(this.host.moves);
    this.#player.seek(0);
    if (playing) this.#player.play();
  }

  /** The session announces each answer. Between answers, a word for every improvement would bury a screen reader. */
  #tell(): void {
    const { solution, language } = this.host;
    const standing = this.standing;
    const behind = solution.value?.status === "solved" ? "beaten" : "outdated";
    const news = this.moves.length === 0 ? "nothing" : this.#outdated ? behind : "best";
    if (standing && news !== this.#told) {
      if (this.#outdated) this.host.announce(`${spoken(standing)} ${answerWords[language].shorter}`);
      else if (!solution.value || this.#told !== "nothing") this.host.announce(spoken(standing));
    }
    this.#told = news;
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

  #outcome(standing: Verdict): Content {
    const { puzzle, language, solution, moves } = this.host;
    const answer = solution.value;
    const length = answer?.status === "solved" && answer.optimal ? answer.length : 0;
    const judged = puzzle.judges.includes("knights") ? core.verdict("knights", length) : `${length}`;
    const open = this.#outdated || (moves.length > 0 && answer?.status !== "solved");
    return html`${verdict(standing)}
      ${searchStatus(solution, language, () => void this.host.solve())}
      ${open ? offer(this.moves.length, moves.length, language, () => this.#takeBest()) : nothing}
      ${judged === `${length}` ? nothing : note(answerWords[language].judge(judged, length))}
      ${answer?.notes.map((message) => note(say(message, language)))}
      ${
        this.moves.length > 0
          ? moveList(this.#line, this.#player.step, language, (step) => this.#player.seek(step))
          : nothing
      }`;
  }
}
