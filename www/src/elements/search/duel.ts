import { html, nothing, type TemplateResult } from "lit";
import { core } from "../../engine/core";
import type { Pairing, Pairings } from "../../engine/types";
import { commonWords } from "../../i18n/common";
import { searchWords } from "../../i18n/search";
import { Line } from "../../model/line";
import { moveName } from "../../model/squares";
import { board, captionedThumbnail } from "../../render/board";
import { moment, still } from "../../render/scene";
import { withPairing } from "../../render/search/pairing";
import { transport, transportKey } from "../../render/transport";
import { verdict, verdictOf } from "../../render/verdict";
import { reach, stepOf } from "../../state/progress";
import { playsByItself, termsOf } from "../../state/shown";
import type { Context, Layout, Mode } from "../mode";
import { Player } from "../player";

/** The greedy and the optimal pairing, side by side and played together. For one label that hops. */
export class Duel implements Mode {
  readonly #player: Player;
  /** Absent if the puzzle is impossible. */
  readonly #pairings: Pairings | undefined;
  readonly #lines: Record<keyof Pairings, Line>;

  constructor(private readonly context: Context) {
    this.#player = new Player(context);
    this.#pairings = core.pairings(context.puzzle.text);
    const line = (pairing?: Pairing): Line => new Line(context.puzzle, pairing?.moves ?? []);
    this.#lines = { greedy: line(this.#pairings?.greedy), optimal: line(this.#pairings?.optimal) };
    this.#player.configure(
      this.#lines.greedy.moves.length,
      termsOf(context.state).range,
      termsOf(context.state).loop,
    );
    this.#player.seek(stepOf(context.state));
    if (playsByItself(context.state)) this.#player.play();
  }

  sync(): void {
    const { context } = this;
    this.#player.configure(
      this.#lines.greedy.moves.length,
      termsOf(context.state).range,
      termsOf(context.state).loop,
    );
    if (!this.#pairings && context.answer.solution.state.is === "idle") void context.answer.solve();
    if (this.#pairings && stepOf(context.state) !== this.#player.step)
      context.announce(this.#sentence(this.#pairings));
    context.dispatch(reach(this.#player.step));
  }

  key(key: string): boolean {
    return transportKey(this.#player, key);
  }

  play(): void {
    this.#player.play();
  }

  pause(): void {
    this.#player.pause();
  }

  goTo(step: number): void {
    this.#player.seek(step);
  }

  dispose(): void {
    this.#player.seek(0);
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
      bar: this.#player.last > 0 ? transport(this.#player, language) : nothing,
    };
  }

  #sentence({ greedy, optimal }: Pairings): string {
    const words = searchWords[this.context.language];
    const { step } = this.#player;
    const move = optimal.moves[step - 1];
    if (step === 0 || step === greedy.moves.length)
      return words.pairings(greedy.moves.length, optimal.moves.length);
    if (!move) return words.arrived(step);
    const name = moveName(this.context.puzzle.board.start, move);
    return optimal.relays.includes(step - 1) ? words.takesOver(name) : words.travels(name);
  }

  #side(side: keyof Pairings, pairings: Pairings): TemplateResult {
    const { puzzle, language } = this.context;
    const { trips, moves } = pairings[side];
    const name = searchWords[language][side];
    const kind = side === "optimal" || moves.length === pairings.optimal.moves.length ? "closer" : "level";
    const scene = moment(puzzle.board, this.#lines[side], Math.min(this.#player.time, moves.length));
    const sum =
      trips.length > 1 && trips.length <= 8 ? `${trips.map(({ length }) => length).join(" + ")} = ` : "";
    return html`<div>
      <p class="caption">${name} <span class="total ${kind}">${sum}${moves.length}</span></p>
      ${board(withPairing(scene, pairings[side], this.#player.time, kind, language), name, language)}
    </div>`;
  }
}
