import { mdiPlay } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { BetterRoute } from "../../core/answer/better-route";
import { betterRoute } from "../../core/answer/better-route-note";
import { solveMethod } from "../../core/answer/method";
import { askForAnswer, isWithheld, playsByItself } from "../../core/answer/secrecy";
import { isAuto } from "../../core/answer/solving";
import { offer, searchStatus, standingOf } from "../../core/answer/standing";
import { amountOf, captionOf, spoken, type Verdict, verdict } from "../../core/answer/verdict";
import type { Track } from "../../core/playhead/track";
import { briefTransport, transport } from "../../core/playhead/transport";
import type { Context, FigureParts, Layout, View } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { AnyBoard } from "../../engine/types";
import { answerWordsOn } from "../../i18n/answer";
import { commonWords } from "../../i18n/common";
import { kindOf } from "../../kinds";
import type { Move } from "../../kinds/grid/squares";
import { goalThumbnail, heading, ruleOf } from "../../kinds/heading";
import type { LineShown } from "../../kinds/line";
import { moveList } from "../../kinds/move-list";
import { costOf, describeMove } from "../../kinds/moves";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { taskStatus } from "../../ui/status";
import { goalChooser, withOtherGoals } from "../reading/goals";
import { strategyName } from "../strategy/name";
import { solveStrategy } from "../strategy/state";
import { answerNotes, foundBy, question } from "./answer-panel";
import { Countings } from "./countings";
import { Watched } from "./watched";

/** Shows the answer, or the best solution so far, and plays its moves. */
export class SolutionView implements View {
  readonly #watched: Watched;
  readonly #countings: Countings;
  readonly #better: BetterRoute;

  /** Whether playback was asked for before there was a solution to play. */
  #playsOnArrival = false;

  constructor(
    private readonly context: Context,
    scope: Scope,
  ) {
    this.#watched = new Watched(context);
    this.#countings = new Countings(context, scope);
    this.#better = new BetterRoute(scope);
  }

  get moves(): readonly Move[] {
    return this.#watched.moves;
  }

  /** Until there is an answer there is no track, so a step that was asked for waits in the state. */
  get track(): Track | undefined {
    if (this.moves.length === 0 && !this.context.answer.solution.value) return undefined;
    return { of: "moves", length: this.moves.length, pace: kindOf(this.#board).paceOf(this.#board).moves };
  }

  get #board(): AnyBoard {
    return this.context.puzzle.board;
  }

  get standing(): Verdict | undefined {
    const { puzzle, language } = this.context;
    const { solution, moves } = this.context.answer;
    if (solution.value?.status !== "solved" || !this.#watched.isOutdated) {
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
    this.#watched.follow();
    const has = this.moves.length > 0;
    if (has && !had && playsByItself(context.state)) this.#playsOnArrival = true;
    if (this.#watched.isTouched) this.#playsOnArrival = false;
    // Playback that starts by itself waits a moment, or it would nearly always play the worst solution.
    if (this.#playsOnArrival && has && solution.settled && context.seen) this.play();
    if (solution.state.is === "idle" && context.isAwake && !isWithheld(context.state))
      void context.answer.solve();
    this.#countings.sync();
    this.#better.follow(context.puzzle, solution.value);
    this.#announceMove();
    this.#announceStanding();
  }

  play(): void {
    this.context.dispatch(askForAnswer);
    this.#playsOnArrival = this.moves.length === 0;
    if (this.moves.length > 0) this.context.playhead.play();
    else void this.context.answer.solve();
  }

  pause(): void {
    this.#playsOnArrival = false;
  }

  /** Before there is a solution, Space asks for one. */
  key(key: string): boolean | undefined {
    if (this.moves.length > 0) return undefined;
    const { value, paused } = this.context.answer.solution;
    if (key !== " " || (value && !paused)) return false;
    this.play();
    return true;
  }

  /** `invitation` stands under the question or the verdict. */
  render(invitation: Content = nothing): Layout {
    const { puzzle, language } = this.context;
    const standing = this.standing;
    return {
      stage: this.#picture(),
      heading: heading(puzzle.board, language, this.#goal()),
      panel: standing
        ? this.#outcome(standing, invitation)
        : html`${question(this.context, this.#solveButton())}${invitation}${goalChooser(this.context)}`,
      bar: this.moves.length > 0 ? transport(this.context.playhead, language) : nothing,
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
      controls:
        !standing && awaitsAsking ? this.#solveButton() : briefTransport(this.context.playhead, language),
    };
  }

  #picture(): TemplateResult {
    const { language } = this.context;
    return kindOf(this.#board).pictures.line(this.#board, this.shown, commonWords[language].board, language);
  }

  get shown(): LineShown {
    const answer = this.context.answer.solution.value;
    const better = this.#better.than(answer)?.moves;
    return { line: this.#watched.line, time: this.context.playhead.time, showsWhole: true, better, answer };
  }

  #goal(): TemplateResult | undefined {
    return goalThumbnail(this.#board, this.context.language, this.context.answer.solution.value);
  }

  #solveButton(): TemplateResult {
    const label = commonWords[this.context.language].solve;
    return button({ kind: "primary", icon: mdiPlay, label, action: () => this.play() });
  }

  #announceMove(): void {
    const {
      playhead: { step },
      language,
      announcer,
    } = this.context;
    const { line } = this.#watched;
    const move = line.moves[step - 1];
    announcer.follow(line, step, () => {
      if (!move) return commonWords[language].start;
      return describeMove(this.#board, move, step, line.moves.length, language);
    });
  }

  /** The session announces each answer. Between answers, a word for every improvement would bury a screen reader. */
  #announceStanding(): void {
    const { language, announcer, answer } = this.context;
    const { standing } = this;
    const { isOutdated } = this.#watched;
    const behind = answer.solution.value?.status === "solved" ? "beaten" : "outdated";
    const subject = this.moves.length === 0 ? "nothing" : isOutdated ? behind : "best";
    announcer.follow(this, subject, () => {
      if (!standing) return undefined;
      return isOutdated
        ? `${spoken(standing)} ${answerWordsOn(this.#board, language).shorter}`
        : spoken(standing);
    });
  }

  #outcome(standing: Verdict, invitation: Content): Content {
    const { puzzle, language } = this.context;
    const { solution, moves } = this.context.answer;
    const answer = solution.value;
    const open = this.#watched.isOutdated || (moves.length > 0 && answer?.status !== "solved");
    const better = this.#better.than(answer);
    return html`${verdict(standing)}${better ? betterRoute(puzzle.board, better, language) : nothing}${foundBy(this.context)}${goalChooser(this.context)}
      ${answer?.status === "impossible" ? nothing : this.#countings.render()}
      ${searchStatus(solution, puzzle.board, language, () => void this.context.answer.solve())}
      ${open ? offer(costOf(puzzle.board, this.moves), costOf(puzzle.board, moves), puzzle.board, language, () => this.#watched.takeBest()) : nothing}
      ${answerNotes(this.context)}${invitation}
      ${
        this.moves.length > 0
          ? moveList(this.#watched.line, this.context.playhead.step, language, (step) =>
              this.context.playhead.seek(step),
            )
          : nothing
      }`;
  }
}
