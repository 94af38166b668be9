import { html, nothing, type TemplateResult } from "lit";
import { isWithheld } from "../../core/answer/secrecy";
import type { Verdict } from "../../core/answer/verdict";
import { showMode } from "../../core/choosing";
import type { Track } from "../../core/playhead/track";
import { authorSettings } from "../../core/shown";
import type { Context, FigureParts, Layout, View } from "../../core/view";
import type { Scope } from "../../engine/scope";
import type { Move } from "../../kinds/grid/squares";
import { button, type Content } from "../../ui/controls";
import { SolutionView } from "../solution/view";
import { skipOn } from "./controls";
import { Hands, overBoard } from "./hands";
import { gameOf } from "./state";
import { gameTrack, PlayView } from "./view";
import { playWordsFor } from "./words";

/**
 * The app's Play: one board for playing and for watching. The mode says whose line is on it, the reader's game or
 * the solver's answer. Solve at the start puts the answer there, and a move by hand goes back to a game. There are
 * still two modes, so that a link or an attribute means the same as on an embedded board, which has a tab for each.
 */
export class OneBoard implements View {
  readonly #hands: Hands;
  #shown: { readonly view: SolutionView | PlayView; readonly scope: Scope };

  constructor(
    private readonly context: Context,
    private readonly scope: Scope,
  ) {
    this.#hands = new Hands(context, () => this.#watched?.moves);
    this.#shown = this.#open();
  }

  get inner(): SolutionView | PlayView {
    return this.#shown.view;
  }

  /** A move changes the mode at once, and the solution's view is dropped only at the next `sync`. */
  get #watched(): SolutionView | undefined {
    const { inner } = this;
    return this.context.state.mode === "watch" && inner instanceof SolutionView ? inner : undefined;
  }

  get track(): Track | undefined {
    return this.context.state.mode === "watch" ? this.#watched?.track : gameTrack(this.context);
  }

  get moves(): readonly Move[] | undefined {
    return this.#watched?.moves;
  }

  get standing(): Verdict | undefined {
    return this.#watched?.standing;
  }

  get #hasGame(): boolean {
    return gameOf(this.context.state).step > 0;
  }

  sync(): void {
    const { context } = this;
    // A board whose answer nobody has asked for shows the game on it, which a first move would otherwise replace.
    const isUnasked = context.state.mode === "watch" && isWithheld(context.state);
    if (isUnasked && this.#hasGame && !authorSettings(context.state).presenting)
      context.dispatch(showMode("play"));
    this.#followMode();
    this.inner.sync();
    if (this.#watched) this.#hands.sync();
  }

  play(): void {
    this.#watched?.play();
  }

  pause(): void {
    this.#watched?.pause();
  }

  /** Until there is a solution to step through, the arrows walk a maze. */
  key(key: string): boolean | undefined {
    if (this.#watched?.moves.length === 0 && this.#takesMoves && this.#hands.controls.key(key)) return true;
    return this.inner.key(key);
  }

  render(): Layout {
    const watched = this.#watched;
    if (!watched) return this.inner.render();
    const layout = watched.render(this.#invitation(watched));
    return {
      ...layout,
      ...(this.#takesMoves && { stage: this.#picture(watched) }),
      tools: skipOn(this.context),
    };
  }

  figure(): FigureParts {
    const watched = this.#watched;
    return watched ? { ...watched.figure(), picture: this.#picture(watched) } : this.inner.figure();
  }

  get #takesMoves(): boolean {
    return authorSettings(this.context.state).controls !== "none";
  }

  #open(): { view: SolutionView | PlayView; scope: Scope } {
    const { context } = this;
    const scope = this.scope.child();
    const view =
      context.state.mode === "watch"
        ? new SolutionView(context, scope)
        : new PlayView(context, scope, this.#hands);
    return { view, scope };
  }

  /** Stops the work of the view that goes. A piece that is on its way still lands. */
  #followMode(): void {
    const { context } = this;
    const showsSolution = this.inner instanceof SolutionView;
    if (showsSolution === (context.state.mode === "watch")) return;
    context.playhead.pause();
    this.#shown.scope.close();
    this.#shown = this.#open();
  }

  /** The solution's own picture, until a piece is picked up. */
  #picture(watched: SolutionView): TemplateResult {
    const { controls } = this.#hands;
    const { playhead, language } = this.context;
    if (!controls.isHolding) return overBoard(controls.watching(watched.shown, language));
    return overBoard(controls.playing({ coached: false, hint: undefined, time: playhead.step }, language));
  }

  #invitation({ moves, standing }: SolutionView): Content {
    const { context } = this;
    const words = playWordsFor(context.puzzle.board, this.#hands.controls, context.language);
    if (this.#hasGame) {
      const back = button({ label: words.backToGame, action: () => context.dispatch(showMode("play")) });
      return html`<p class="invitation way-back"><span>${words.gameWaits}</span>${back}</p>`;
    }
    if (standing && moves.length === 0) return nothing;
    return html`<p class="invitation muted">${standing ? words.takeOver : words.tryFirst}</p>`;
  }
}
