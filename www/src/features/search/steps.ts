import { html, nothing, type TemplateResult } from "lit";
import { BetterRoute } from "../../core/answer/better-route";
import { betterRoute } from "../../core/answer/better-route-note";
import { PlayedView } from "../../core/playhead/played-view";
import { Stepper } from "../../core/playhead/stepper";
import { briefTransport, transport } from "../../core/playhead/transport";
import { reach } from "../../core/progress";
import { authorSettings } from "../../core/shown";
import type { FigureKind, Picks } from "../../core/state";
import type { Content, Context, FigureParts, Layout, View } from "../../core/view";
import { isSearch, type Strategy } from "../../engine/catalogue";
import { run } from "../../engine/client";
import { kindOf } from "../../engine/kinds";
import { Task } from "../../engine/task";
import type { Frame } from "../../engine/types";
import { number } from "../../i18n/table";
import { cellOf } from "../../kinds/grid/cursor";
import { goalThumbnail } from "../../kinds/grid/heading";
import { type BoardInput, board } from "../../kinds/grid/picture/board";
import type { Mark, Scene } from "../../kinds/grid/picture/scene";
import { type Cell, cellName, sizeOf } from "../../kinds/grid/squares";
import { taskStatus } from "../../ui/status";
import type { DotTree } from "../map/dot-tree";
import { strategyName } from "../strategy/name";
import { searchWords } from "../strategy/words";
import { bitsPanel, hasBits } from "./bits/panel";
import type { MazeEditor } from "./maze-editor";
import { cellSum, floodKey, floodPanel, floodScene } from "./picture/flooded";
import { currentScene, listing, searchChart, searchPanel } from "./picture/panel";
import { sentence } from "./picture/sentence";
import { shareSum } from "./picture/shares";
import { type SearchStep, squaresOf } from "./picture/step";
import { searchTree } from "./picture/tree";
import { finishButton, rarerControls } from "./step-controls";
import { Tracing } from "./tracing";

/** The plain BFS behind a bidirectional search is followed this far. */
const GHOST_STEPS = 300_000;

/** Each iteration of a longer search may fit in a tree, but its own picture then says more. */
const TREE_STEPS = 28;

/** A board with more is too flat to be read in the room of a square one. */
const MAX_COLUMNS = 10;

/** One search, step by step. For any other algorithm, it shows why the engine can't trace it. */
export class Steps extends PlayedView implements View {
  readonly #tracing: Tracing;
  protected readonly player: Stepper;
  readonly #plain: Task<Frame | undefined>;
  readonly #better: BetterRoute;
  readonly #standIn: Frame | undefined;
  #pointed: Cell | undefined;
  #told: Frame | undefined;

  constructor(
    private readonly context: Context,
    private readonly strategy: Strategy,
    private readonly editor: MazeEditor,
    /** The tree, once it is too large to draw as boards. */
    private readonly dots: DotTree,
  ) {
    super();
    const changed = (): void => context.changed();
    const puzzle = context.puzzle.text;
    this.#tracing = new Tracing({ puzzle, options: strategy }, changed);
    this.player = new Stepper(context, this.#tracing);
    this.#plain = new Task(changed);
    this.#better = new BetterRoute(changed);
    this.#standIn = editor.takeEdited();
    if (strategy.algorithm === "bidirectional" && kindOf(context.puzzle.board) === "board") {
      const request = { puzzle, options: { algorithm: "bfs" }, step: GHOST_STEPS, count: 1, finish: false };
      void this.#plain.start(async (control) => (await run("trace", request, control)).frames[0]);
    }
    this.resume(context.state);
  }

  /** They come before the first frame, or the menu would vanish each time the weight in it was changed. */
  get hasControls(): boolean {
    return this.#view !== undefined || this.#tracing.fetching.state.is !== "failed";
  }

  get frame(): Frame | undefined {
    return this.#tracing.frame ?? this.#standIn;
  }

  get #panels(): Picks["panels"] {
    return this.context.state.picks.panels;
  }

  get #view(): SearchStep | undefined {
    const { frame, strategy } = this;
    const { furthest } = this.#tracing;
    const { algorithm, heuristic, weight = 1 } = strategy;
    const { puzzle, language: lang } = this.context;
    if (!frame || !isSearch(algorithm)) return undefined;
    return {
      ...strategy,
      board: puzzle.board,
      algorithm,
      heuristic,
      weight,
      frame,
      furthest: furthest ?? frame,
      lang,
    };
  }

  sync(): void {
    const view = this.#view;
    const { step, first, last } = this.player;
    if (this.#tracing.fetching.state.is === "cancelled") this.player.seek(this.#tracing.shown);
    else if (step < first || step > last) this.player.seek(step);
    this.#better.follow(this.context.puzzle, this.#tracing.furthest?.answer);
    if (view && this.#hasOutgrownTree(view)) this.dots.sync(view.frame.step);
    if (!view || view.frame === this.#told || view.frame === this.#standIn) return;
    if (this.#told && (!this.player.playing || view.frame.answer)) this.context.announce(this.#spoken(view));
    this.#told = view.frame;
    this.context.dispatch(reach(view.frame.step));
  }

  dispose(): void {
    this.player.pause();
    this.#tracing.stop();
    this.#plain.reset();
    this.#better.stop();
    this.dots.dispose();
  }

  render(): Layout {
    const view = this.#view;
    const status = taskStatus(this.#tracing.fetching, this.context.language);
    const bar = this.hasControls ? this.#controls(view) : nothing;
    if (!view) return { stage: nothing, heading: nothing, lead: status, panel: nothing, bar };
    const better = this.#better.than(view.frame.answer);
    const told = html`<p class="sentence ${this.#outcome(view) ?? ""}">${sentence(view)}</p>`;
    const { flood } = view.frame;
    return {
      lead: status === nothing ? told : status,
      stage: flood ? this.#maze(view) : this.#position(view),
      heading: this.#facts(view),
      panel: html`${better ? betterRoute(view.board, better, view.lang) : nothing}${this.#extras(view)}${this.#picture(view)}${flood ? this.editor.render() : nothing}`,
      bar,
      flooded: Boolean(flood),
      kind: !flood && sizeOf(view.board.start).columns > MAX_COLUMNS ? "flat" : "",
    };
  }

  figure(kind: FigureKind): FigureParts {
    const { language } = this.context;
    const view = this.#view;
    const status = taskStatus(this.#tracing.fetching, language);
    return {
      picture: nothing,
      ...(view && this.#figurePicture(view, kind)),
      method: strategyName(this.strategy, language),
      sentence: view && status === nothing ? sentence(view) : status,
      isNarrated: true,
      outcome: view && this.#outcome(view),
      controls: this.hasControls ? briefTransport(this.player, language) : nothing,
    };
  }

  #figurePicture(view: SearchStep, kind: FigureKind): Pick<FigureParts, "picture" | "key"> {
    if (kind === "tree")
      return { picture: searchTree(view, this.context.pictureAspect) ?? this.dots.render() };
    if (kind === "chart") return { picture: searchChart(view, this.#plain.value) };
    if (!view.frame.flood) {
      const sum = view.heuristic && shareSum(view);
      return { picture: this.#board(currentScene(view)), key: this.#panels.bits ? this.#extras(view) : sum };
    }
    const better = this.#better.than(view.frame.answer);
    return {
      picture: this.#board(floodScene(view, { better })),
      key: better ? betterRoute(view.board, better, view.lang) : floodKey(view),
    };
  }

  #outcome({ frame: { answer } }: SearchStep): string | undefined {
    return this.#better.than(answer) ? "beaten" : answer?.status;
  }

  #position(view: SearchStep): TemplateResult {
    return this.#stage(currentScene(view), shareSum(view));
  }

  #maze(view: SearchStep): TemplateResult {
    const { current, answer } = view.frame;
    const scene = floodScene(view, { better: this.#better.than(answer) });
    return this.#stage(scene, current ? cellSum(current, view) : "", this.editor.input);
  }

  #stage(scene: Scene, sum: string, input?: BoardInput): TemplateResult {
    return html`<div>${this.#board(scene, input)}<p class="share-sum">${sum}</p></div>`;
  }

  /** Its cells and the panel of bits light each other. */
  #board(scene: Scene, input?: BoardInput): TemplateResult {
    const { language } = this.context;
    const pointed: Mark[] = this.#pointed && this.#panels.bits ? [{ cell: this.#pointed, kind: "ring" }] : [];
    const point = (event: Event): void =>
      this.#point(event.type === "pointerover" ? cellOf(event.target) : undefined);
    return html`<div class="pointable" @pointerover=${point} @pointerleave=${point}>
      ${board({ ...scene, marks: [...(scene.marks ?? []), ...pointed] }, searchWords[language].current, language, input)}
    </div>`;
  }

  #picture(view: SearchStep): Content {
    if (this.#hasOutgrownTree(view)) return this.dots.render();
    const asTree = this.#asTree(view);
    if (view.frame.flood) return (asTree && searchTree(view)) || floodPanel(view);
    return searchPanel(view, this.#plain.value, asTree);
  }

  #hasOutgrownTree(view: SearchStep): boolean {
    return this.#asTree(view) && !view.frame.tree;
  }

  /** On a maze the sentence does not say which cell it is about, since the picture does. */
  #spoken(view: SearchStep): string {
    const cell = view.frame.current?.cell;
    return cell ? `${cellName(view.board.start, cell)}. ${sentence(view)}` : sentence(view);
  }

  #asTree({ board, furthest }: SearchStep): boolean {
    const { tree, code, bits } = this.#panels;
    const { figure } = authorSettings(this.context.state);
    if (figure) return figure === "tree";
    if (kindOf(board) !== "board") return Boolean(tree) && kindOf(board) !== "large-maze";
    return (
      tree ?? (Boolean(furthest.answer && furthest.tree) && furthest.step <= TREE_STEPS && !code && !bits)
    );
  }

  #point(cell: Cell | undefined): void {
    this.#pointed = cell;
    if (this.#panels.bits) this.context.changed();
  }

  #facts({ board, frame, lang }: SearchStep): TemplateResult {
    const words = searchWords[lang];
    return html`<div class="heading">
      ${kindOf(board) === "large-maze" ? nothing : goalThumbnail(board, lang)}
      <div><p class="method">${strategyName(this.strategy, lang)}</p><dl class="facts">
        <dd>${number(frame.expanded)}</dd><dt>${words.expanded}</dt><dd>${number(frame.stored)}</dd><dt>${words.stored}</dt>
      </dl></div>
    </div>`;
  }

  #extras(view: SearchStep): TemplateResult | typeof nothing {
    const { board, frame, lang } = view;
    const bits = this.#panels.bits && hasBits(board);
    if (!bits && !this.#panels.code) return nothing;
    const node = frame.meeting ?? frame.current;
    const shown = {
      board,
      squares: node ? squaresOf(board, node) : board.start,
      move: node?.move ?? undefined,
    };
    return html`<div class="extras">
      ${this.#panels.code ? listing(view) : nothing}
      ${bits ? bitsPanel({ ...shown, pointed: this.#pointed, point: (cell) => this.#point(cell) }, lang) : nothing}
    </div>`;
  }

  #controls(view: SearchStep | undefined): TemplateResult {
    const { context, strategy, player } = this;
    const finish = (): void => {
      player.pause();
      this.#tracing.finishRound();
    };
    const canFinish = view !== undefined && player.step < player.last;
    const asTree = view && kindOf(view.board) !== "large-maze" ? this.#asTree(view) : undefined;
    return transport(player, context.language, {
      beside: finishButton(strategy, canFinish, finish, context.language),
      more: rarerControls(context, strategy, player, asTree),
    });
  }
}
