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
import { gameScene } from "./game-scene";
import { Hands } from "./hands";
import { gameOf } from "./state";
import { PlayView } from "./view";
import { playWords } from "./words";

/**
 * The app's Play: one board for playing and for watching. The mode says whose line is on it, the reader's game or
 * the solver's answer. Solve at the start puts the answer there, and a move by hand goes back to a game.
 */
export class OneBoard implements View {
  readonly #hands: Hands;
  readonly #game: PlayView;
  #solution: { readonly view: SolutionView; readonly scope: Scope } | undefined;

  constructor(
    private readonly context: Context,
    private readonly scope: Scope,
  ) {
    this.#hands = new Hands(context, () => this.#watched?.moves);
    this.#game = new PlayView(context, scope, this.#hands);
  }

  /** A move changes the mode at once, and the solution's view is dropped only at the next `sync`. */
  get #watched(): SolutionView | undefined {
    return this.context.state.mode === "watch" ? this.#solution?.view : undefined;
  }

  get inner(): View {
    return this.#watched ?? this.#game;
  }

  get track(): Track | undefined {
    return this.context.state.mode === "watch" ? this.#watched?.track : this.#game.track;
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
    this.inner.sync?.();
    this.#hands.sync();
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
    return this.inner.key?.(key);
  }

  render(): Layout {
    const watched = this.#watched;
    if (!watched) return this.#game.render();
    const layout = watched.render(this.#invitation(watched));
    return {
      ...layout,
      ...(this.#takesMoves && { stage: this.#picture(watched) }),
      tools: skipOn(this.context),
    };
  }

  figure(): FigureParts {
    const watched = this.#watched;
    return watched ? { ...watched.figure(), picture: this.#picture(watched) } : this.#game.figure();
  }

  get #takesMoves(): boolean {
    return authorSettings(this.context.state).controls !== "none";
  }

  #followMode(): void {
    const { context } = this;
    const isWatching = context.state.mode === "watch";
    if (isWatching === (this.#solution !== undefined)) return;
    context.playhead.pause();
    this.#solution?.scope.close();
    const scope = isWatching ? this.scope.child() : undefined;
    this.#solution = scope && { view: new SolutionView(context, scope), scope };
  }

  /** The solution's own picture, until a piece is picked up. */
  #picture(watched: SolutionView): TemplateResult {
    const hands = this.#hands;
    if (!hands.grip.held) return hands.picture(watched.scene);
    const { step } = this.context.playhead;
    const unaided = { coached: false, hint: undefined, answer: undefined };
    return hands.picture(gameScene(hands.game, { ...hands.grip, ...unaided, step, time: step }));
  }

  #invitation({ moves, standing }: SolutionView): Content {
    const { context } = this;
    const words = playWords[context.language];
    if (this.#hasGame) {
      const back = button({ label: words.backToGame, action: () => context.dispatch(showMode("play")) });
      return html`<p class="invitation way-back"><span>${words.gameWaits}</span>${back}</p>`;
    }
    if (standing && moves.length === 0) return nothing;
    return html`<p class="invitation muted">${standing ? words.takeOver : words.tryFirst}</p>`;
  }
}
