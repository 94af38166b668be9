import { mdiPlay } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { BetterRoute } from "../../core/answer/better-route";
import { betterRoute } from "../../core/answer/better-route-note";
import { isAuto } from "../../core/answer/solving";
import { offer, searchStatus, standingOf } from "../../core/answer/standing";
import { amountOf, captionOf, spoken, type Verdict, verdict } from "../../core/answer/verdict";
import { answerWordsOn } from "../../core/answer/words";
import { Player } from "../../core/playhead/playhead";
import { briefTransport, transport, transportKey } from "../../core/playhead/transport";
import { askForAnswer, reach, stepOf, watchSolution } from "../../core/progress";
import { authorSettings, isWithheld, playsByItself, progressOf } from "../../core/shown";
import type { Content, Context, FigureParts, Layout, View } from "../../core/view";
import type { Board } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { costOf } from "../../kinds/grid/costs";
import { goalThumbnail, heading, ruleOf } from "../../kinds/grid/heading";
import { evidenceMarks } from "../../kinds/grid/impossibility";
import { Line } from "../../kinds/grid/line";
import { walkingPace } from "../../kinds/grid/maze";
import { moveList } from "../../kinds/grid/move-list";
import { board } from "../../kinds/grid/picture/board";
import { moment, trailOf } from "../../kinds/grid/picture/scene";
import { type Move, moveName } from "../../kinds/grid/squares";
import { button } from "../../ui/controls";
import { taskStatus } from "../../ui/status";
import { goalChooser, withOtherGoals } from "../reading/goals";
import { strategyName } from "../strategy/name";
import { solveMethod, solveStrategy } from "../strategy/state";
import { answerNotes, foundBy, question } from "./answer-panel";
import { Countings } from "./countings";
import { Watched } from "./watched";

/** A named search's order is fixed, so a longer solution of its own is left to be found again. */
const MOST_RECORDED = 1000;

/** Shows the answer, or the best solution so far, and plays its moves. */
export class SolutionView implements View {
  readonly #player: Player;
  readonly #watched = new Watched();
  readonly #countings: Countings;
  readonly #better: BetterRoute;
  #line: Line;
  /** What was asked for before there was a solution to do it on. */
  #pending = { step: 0, play: false };
  /** The solution that the step was asked for along: a link's, or the one that was left part of the way. */
  #resumed: readonly Move[] | undefined;
  /** Whether the playhead has left the step that the solution opened at. */
  #touched = false;
  /** What a screen reader was last told about the solution on the board. */
  #told: "nothing" | "best" | "outdated" | "beaten" = "nothing";

  constructor(private readonly context: Context) {
    this.#player = new Player(context);
    this.#countings = new Countings(context);
    this.#better = new BetterRoute(() => context.changed());
    this.#line = new Line(context.puzzle, this.#watched.moves);
    this.goTo(stepOf(context.state));
  }

  get moves(): readonly Move[] {
    return this.#line.moves;
  }

  get #board(): Board {
    return this.context.puzzle.board;
  }

  /** Whether a better solution is known than the one on the board. */
  get #outdated(): boolean {
    return costOf(this.#board, this.context.answer.moves) < costOf(this.#board, this.moves);
  }

  /** `auto` may have shown a longer solution on its way. A named algorithm's length is always the same. */
  get #linked(): readonly Move[] | undefined {
    const { state, answer } = this.context;
    const fits = isAuto(solveMethod(state)) || this.#resumed?.length === answer.moves.length;
    return fits ? this.#resumed : undefined;
  }

  /** Whether the solution on the board can be changed without disturbing anyone. */
  get #free(): boolean {
    const { time, first, playing, held } = this.#player;
    if (held) return false;
    if (time === 0 || (authorSettings(this.context.state).loop && playing && time === first)) return true;
    // A step or a range in the markup is meant as part of the shortest solution.
    return (
      !this.#touched && !this.#watched.isLinked && this.context.answer.solution.value?.status === "solved"
    );
  }

  get standing(): Verdict | undefined {
    const { puzzle, language } = this.context;
    const { solution, moves } = this.context.answer;
    if (solution.value?.status !== "solved" || !this.#outdated) {
      const standing = standingOf(solution, puzzle.board, language);
      return standing && withOtherGoals(standing, this.context);
    }
    const words = answerWordsOn(this.#board, language);
    const headline = amountOf(puzzle.board, this.moves, language);
    return {
      kind: "unproved",
      headline,
      aside: words.beaten,
      detail: words.beatenDetail(costOf(puzzle.board, moves)),
    };
  }

  sync(): void {
    const { context } = this;
    const { solution } = context.answer;
    const had = this.moves.length > 0;
    this.#followSolution();
    const has = this.moves.length > 0;
    const arrived = has && !had;
    if (arrived && playsByItself(context.state)) this.#pending.play = true;
    // Playback that starts by itself waits a moment, or it would nearly always play the worst solution.
    if (this.#pending.play && has && solution.settled) this.play();
    if (has || solution.value) this.#report(arrived);
    else if (solution.state.is === "idle" && context.seen && !isWithheld(context.state))
      void context.answer.solve();
    this.#player.pace = walkingPace(this.#board);
    this.#countings.sync();
    this.#better.follow(context.puzzle, solution.value);
    this.#tell();
  }

  play(): void {
    this.context.dispatch(askForAnswer);
    this.#pending.play = this.moves.length === 0;
    if (this.moves.length > 0) this.#player.play();
    else void this.context.answer.solve();
  }

  pause(): void {
    this.#pending.play = false;
    this.#player.pause();
  }

  goTo(step: number): void {
    this.#pending = { step, play: false };
    this.#resumed = progressOf(this.context.state).watched;
    this.#touched = this.moves.length > 0;
    this.#player.seek(step);
  }

  key(key: string): boolean {
    if (this.moves.length > 0) return transportKey(this.#player, key);
    const { value, paused } = this.context.answer.solution;
    if (key !== " " || (value && !paused)) return false;
    this.play();
    return true;
  }

  dispose(): void {
    this.#countings.dispose();
    this.#better.stop();
    this.#player.seek(0);
  }

  render(): Layout {
    const { puzzle, language } = this.context;
    const standing = this.standing;
    return {
      stage: this.#picture(),
      heading: heading(puzzle.board, language, this.#goal()),
      panel: standing
        ? this.#outcome(standing)
        : html`${question(this.context, this.#solveButton())}${goalChooser(this.context)}`,
      bar: this.moves.length > 0 ? transport(this.#player, language) : nothing,
    };
  }

  figure(): FigureParts {
    const { state, language, answer } = this.context;
    const standing = this.standing;
    const better = this.#better.than(answer.solution.value);
    const status = taskStatus(answer.solution, language, undefined, this.#board);
    const awaitsAsking = isWithheld(state) || answer.solution.state.is === "cancelled";
    const unanswered = status === nothing ? ruleOf(this.#board, language) : status;
    return {
      picture: this.#picture(),
      key: better && betterRoute(this.#board, better, language),
      goal: this.#goal(),
      method:
        isAuto(solveMethod(state)) || !standing ? undefined : strategyName(solveStrategy(state), language),
      sentence: standing ? captionOf(standing, language) : unanswered,
      outcome: standing?.kind,
      controls: !standing && awaitsAsking ? this.#solveButton() : briefTransport(this.#player, language),
    };
  }

  #picture(): TemplateResult {
    const { puzzle, language, answer } = this.context;
    const scene = moment(puzzle.board, this.#line, this.#player.time);
    const marks = evidenceMarks(answer.solution.value, puzzle.board).start;
    const better = this.#better.than(answer.solution.value)?.moves ?? [];
    const trails = [
      ...trailOf(puzzle.board, this.moves, "faint"),
      ...(scene.trails ?? []),
      ...trailOf(puzzle.board, better, "best"),
    ];
    return board(
      { ...scene, trails, ...(marks.length > 0 && { marks }) },
      commonWords[language].board,
      language,
    );
  }

  #goal(): TemplateResult | undefined {
    const { language, answer } = this.context;
    return goalThumbnail(this.#board, language, evidenceMarks(answer.solution.value, this.#board).goal);
  }

  #solveButton(): TemplateResult {
    const label = commonWords[this.context.language].solve;
    return button({ kind: "primary", icon: mdiPlay, label, action: () => this.play() });
  }

  /** Puts the solution that is to be watched on the board. */
  #followSolution(): void {
    const { state, puzzle, answer } = this.context;
    const player = this.#player;
    const had = this.moves.length > 0;
    if (had && (player.playing || player.held || player.step !== stepOf(state))) this.#touch();
    this.#watched.follow({
      best: answer.moves,
      linked: this.#linked,
      step: this.#pending.step,
      free: this.#free,
    });
    const { moves } = this.#watched;
    if (had && moves.length === 0) this.#pending = { step: stepOf(state), play: false };
    const { range, loop } = authorSettings(state);
    player.configure(moves.length, range, loop);
    if (moves === this.#line.moves && puzzle === this.#line.puzzle) return;
    this.#line = new Line(puzzle, moves);
    if (!had || moves.length === 0) this.#touched = false;
    if (!this.#touched || this.#watched.isLinked) player.seek(this.#pending.step);
  }

  #touch(): void {
    this.#touched = true;
    this.#pending.play = false;
  }

  /** The better solution opens at its start, and plays if the old one was playing. */
  #takeBest(): void {
    const { playing } = this.#player;
    this.#watched.take(this.context.answer.moves);
    this.#player.seek(0);
    if (playing) this.#player.play();
  }

  /** The session announces each answer. Between answers, a word for every improvement would bury a screen reader. */
  #tell(): void {
    const { language } = this.context;
    const { solution } = this.context.answer;
    const standing = this.standing;
    const behind = solution.value?.status === "solved" ? "beaten" : "outdated";
    const news = this.moves.length === 0 ? "nothing" : this.#outdated ? behind : "best";
    if (standing && news !== this.#told) {
      if (this.#outdated)
        this.context.announce(`${spoken(standing)} ${answerWordsOn(this.#board, language).shorter}`);
      else if (!solution.value || this.#told !== "nothing") this.context.announce(spoken(standing));
    }
    this.#told = news;
  }

  #report(arrived: boolean): void {
    const { step, playing } = this.#player;
    const { state } = this.context;
    const recorded = step > 0 && (this.moves.length <= MOST_RECORDED || isAuto(solveMethod(state)));
    this.context.dispatch(reach(step), watchSolution(recorded ? this.moves : undefined));
    if (step === stepOf(state)) return;
    const move = this.#line.moves[step - 1];
    // Announcing every move of a fast playback would bury a screen reader.
    if (arrived || (playing && this.#player.speed * this.#player.pace > 1)) return;
    const { language } = this.context;
    const made =
      move &&
      answerWordsOn(this.#board, language).made(
        step,
        this.#line.moves.length,
        moveName(this.#line.puzzle.board.start, move),
      );
    this.context.announce(made ?? commonWords[language].start);
  }

  #outcome(standing: Verdict): Content {
    const { puzzle, language } = this.context;
    const { solution, moves } = this.context.answer;
    const answer = solution.value;
    const open = this.#outdated || (moves.length > 0 && answer?.status !== "solved");
    const better = this.#better.than(answer);
    return html`${verdict(standing)}${better ? betterRoute(puzzle.board, better, language) : nothing}${foundBy(this.context)}${goalChooser(this.context)}
      ${answer?.status === "impossible" ? nothing : this.#countings.render()}
      ${searchStatus(solution, puzzle.board, language, () => void this.context.answer.solve())}
      ${open ? offer(costOf(puzzle.board, this.moves), costOf(puzzle.board, moves), puzzle.board, language, () => this.#takeBest()) : nothing}
      ${answerNotes(this.context)}
      ${
        this.moves.length > 0
          ? moveList(this.#line, this.#player.step, language, (step) => this.#player.seek(step))
          : nothing
      }`;
  }
}
