import { html, nothing } from "lit";
import { amountOf, captionOf, verdict, verdictOf } from "../../core/answer/verdict";
import type { Track } from "../../core/playhead/track";
import { briefTransport, transport } from "../../core/playhead/transport";
import type { Context, FigureParts, Layout, View } from "../../core/view";
import { core } from "../../engine/core";
import type { Board, Pairing, Pairings } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { gridOf } from "../../kinds";
import { board } from "../../kinds/grid/picture/board";
import { still } from "../../kinds/grid/picture/scene";
import { Line } from "../../kinds/line";
import { searchWords } from "../strategy/words";
import {
  type DuelMoment,
  duelBoards,
  duelSentence,
  isShortest,
  pairingBoard,
  sumOfTrips,
} from "./picture/duel";

/** The greedy and the optimal pairing, side by side and played together. Only a board with one label that hops has them. A figure shows one alone. */
export class Duel implements View {
  /** An impossible puzzle has no pairings. */
  readonly #pairings: Pairings | undefined;
  readonly #board: Board;
  readonly #lines: Record<keyof Pairings, Line>;

  constructor(
    private readonly context: Context,
    private readonly pictured: keyof Pairings = "greedy",
  ) {
    this.#board = gridOf(context.puzzle.board);
    this.#pairings = core.pairings(context.puzzle.text);
    const line = (pairing?: Pairing): Line => new Line(context.puzzle, pairing?.moves ?? []);
    this.#lines = { greedy: line(this.#pairings?.greedy), optimal: line(this.#pairings?.optimal) };
  }

  /** The greedy pairing is never the shorter, so it sets the length of the two together. */
  get track(): Track {
    return { of: "moves", length: this.#lines[this.pictured].moves.length };
  }

  sync(): void {
    const { answer, announcer, playhead } = this.context;
    const pairings = this.#pairings;
    if (pairings) announcer.follow(this, playhead.step, () => this.#sentence(pairings));
    else if (answer.solution.state.is === "idle") void answer.solve();
  }

  render(): Layout {
    const { language } = this.context;
    const { solution } = this.context.answer;
    const pairings = this.#pairings;
    const reason = solution.value ? verdict(verdictOf(solution.value, this.#board, language)) : nothing;
    return {
      wide: true,
      lead: pairings ? html`<p class="sentence">${this.#sentence(pairings)}</p>` : reason,
      stage: duelBoards(this.#board, pairings && this.#moment(pairings), language),
      heading: nothing,
      panel: nothing,
      bar: this.context.playhead.last > 0 ? transport(this.context.playhead, language) : nothing,
    };
  }

  figure(): FigureParts {
    const { language, answer } = this.context;
    const pairings = this.#pairings;
    const method =
      searchWords[language].algorithms[this.pictured === "greedy" ? "greedy-pairing" : "matching"];
    const controls = briefTransport(this.context.playhead, language);
    if (pairings) {
      const pairing = pairings[this.pictured];
      const sentence = `${sumOfTrips(pairing)}${amountOf(this.#board, pairing.moves, language)}`;
      const outcome = isShortest(pairing, pairings) ? "solved" : "beaten";
      const picture = pairingBoard(this.#board, this.#moment(pairings), this.pictured, language);
      return { picture, method, sentence, outcome, controls };
    }
    const reason = answer.solution.value && verdictOf(answer.solution.value, this.#board, language);
    const picture = board(still(this.#board, this.#board.start), commonWords[language].board, language);
    return {
      picture,
      method,
      sentence: reason ? captionOf(reason, language) : "",
      outcome: reason?.kind,
      controls,
    };
  }

  #sentence(pairings: Pairings): string {
    const { playhead, language } = this.context;
    return duelSentence(this.#board, pairings, playhead.step, language);
  }

  #moment(pairings: Pairings): DuelMoment {
    return { pairings, lines: this.#lines, time: this.context.playhead.time };
  }
}
