import { html, nothing, type TemplateResult } from "lit";
import { amountOf, captionOf, verdict, verdictOf } from "../../core/answer/verdict";
import type { Track } from "../../core/playhead/track";
import { briefTransport, transport } from "../../core/playhead/transport";
import type { Context, FigureParts, Layout, View } from "../../core/view";
import { core } from "../../engine/core";
import type { Pairing, Pairings } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { Line } from "../../kinds/grid/line";
import { board, captionedThumbnail } from "../../kinds/grid/picture/board";
import { moment, still } from "../../kinds/grid/picture/scene";
import { moveName } from "../../kinds/grid/squares";
import { searchWords } from "../strategy/words";
import { withPairing } from "./picture/pairing";

/** More trips than this would not fit on a line. */
const MOST_TERMS = 8;

/** "1 + 1 + 6 = ", to stand before the total. */
function sumOfTrips({ trips }: Pairing): string {
  const isSum = trips.length > 1 && trips.length <= MOST_TERMS;
  return isSum ? `${trips.map(({ length }) => length).join(" + ")} = ` : "";
}

function isShortest({ moves }: Pairing, { optimal }: Pairings): boolean {
  return moves.length === optimal.moves.length;
}

function colourOf(pairing: Pairing, pairings: Pairings): string {
  return isShortest(pairing, pairings) ? "closer" : "level";
}

/** The greedy and the optimal pairing, side by side and played together. For one label that hops. A figure has one alone. */
export class Duel implements View {
  /** An impossible puzzle has no pairings. */
  readonly #pairings: Pairings | undefined;
  readonly #lines: Record<keyof Pairings, Line>;

  constructor(
    private readonly context: Context,
    private readonly pictured: keyof Pairings = "greedy",
  ) {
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
    const { puzzle, language } = this.context;
    const { solution } = this.context.answer;
    const pairings = this.#pairings;
    const { goal } = commonWords[language];
    const reason = solution.value ? verdict(verdictOf(solution.value, puzzle.board, language)) : nothing;
    return {
      wide: true,
      lead: pairings ? html`<p class="sentence">${this.#sentence(pairings)}</p>` : reason,
      stage: html`<div class="duel">
        ${pairings ? [this.#side("greedy", pairings), this.#side("optimal", pairings)] : nothing}
        ${captionedThumbnail(still(puzzle.board, puzzle.board.goal), goal)}
      </div>`,
      heading: nothing,
      panel: nothing,
      bar: this.context.playhead.last > 0 ? transport(this.context.playhead, language) : nothing,
    };
  }

  figure(): FigureParts {
    const { puzzle, language, answer } = this.context;
    const pairings = this.#pairings;
    const method =
      searchWords[language].algorithms[this.pictured === "greedy" ? "greedy-pairing" : "matching"];
    const controls = briefTransport(this.context.playhead, language);
    if (pairings) {
      const pairing = pairings[this.pictured];
      const sentence = `${sumOfTrips(pairing)}${amountOf(puzzle.board, pairing.moves, language)}`;
      const outcome = isShortest(pairing, pairings) ? "solved" : "beaten";
      return { picture: this.#board(this.pictured, pairings), method, sentence, outcome, controls };
    }
    const reason = answer.solution.value && verdictOf(answer.solution.value, puzzle.board, language);
    const picture = board(still(puzzle.board, puzzle.board.start), commonWords[language].board, language);
    return {
      picture,
      method,
      sentence: reason ? captionOf(reason, language) : "",
      outcome: reason?.kind,
      controls,
    };
  }

  #sentence({ greedy, optimal }: Pairings): string {
    const words = searchWords[this.context.language];
    const { step } = this.context.playhead;
    const move = optimal.moves[step - 1];
    if (step === 0 || step === greedy.moves.length)
      return words.pairings(greedy.moves.length, optimal.moves.length);
    if (!move) return words.arrived(step);
    const name = moveName(this.context.puzzle.board.start, move);
    return optimal.relays.includes(step - 1) ? words.takesOver(name) : words.travels(name);
  }

  #side(side: keyof Pairings, pairings: Pairings): TemplateResult {
    const pairing = pairings[side];
    return html`<div>
      <p class="caption">${searchWords[this.context.language][side]}
        <span class="total ${colourOf(pairing, pairings)}">${sumOfTrips(pairing)}${pairing.moves.length}</span></p>
      ${this.#board(side, pairings)}
    </div>`;
  }

  #board(side: keyof Pairings, pairings: Pairings): TemplateResult {
    const { puzzle, language } = this.context;
    const pairing = pairings[side];
    const { time } = this.context.playhead;
    const scene = moment(puzzle.board, this.#lines[side], Math.min(time, pairing.moves.length));
    const paired = withPairing(scene, pairing, time, colourOf(pairing, pairings), language);
    return board(paired, searchWords[language][side], language);
  }
}
