import { mdiMapOutline } from "@mdi/js";
import { html } from "lit";
import { changeSettings, settingsOf } from "../../core/choosing";
import type { Context } from "../../core/view";
import { run } from "../../engine/client";
import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import { gridOf } from "../../kinds";
import type { Move } from "../../kinds/grid/squares";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import type { Chart } from "./mapping";
import { type MapPane, paneOnMapping } from "./pane";
import { placeOf } from "./picture/card";
import { endsOf, portraitOf } from "./picture/scene";
import { mappingOf, mapStatus, useMapping } from "./shared";
import { unpacked } from "./space";
import { mapWords } from "./words";

/** In Play, the map in place of the histogram, with the player's moves as a trail. */
export class TrailMap {
  readonly #fetching: Task<void>;
  #pane: MapPane | undefined;
  /** What was last asked for. The trail before it stays on show until its own arrives. */
  #asked: { readonly chart: Chart; readonly length: number; readonly last: Move | undefined } | undefined;
  #trail: readonly number[] = [0];

  constructor(
    private readonly context: Context,
    private readonly scope: Scope,
  ) {
    useMapping(context, scope);
    this.#fetching = new Task(scope);
  }

  get #isOn(): boolean {
    return Boolean(settingsOf(this.context.state, "play").map);
  }

  sync(moves: readonly Move[]): void {
    const { context } = this;
    if (!this.#isOn || !context.isAwake) return;
    const mapping = mappingOf(context);
    mapping.need();
    const chart = mapping.task.value;
    if (!chart?.space.whole) return;
    this.#follow(chart, moves);
    this.#pane ??= paneOnMapping(context, this.scope);
    const { puzzle, language: lang } = context;
    const current = this.#trail.at(-1) ?? 0;
    const here = mapWords[lang].here(placeOf(puzzle, chart.space, current, lang));
    const scene = { chart, camera: mapping.camera, path: this.#trail, current, ends: endsOf(chart, lang) };
    this.#pane.show(scene, `${portraitOf(chart.space.whole, gridOf(puzzle.board), lang)} ${here}`);
  }

  /** `usual` is what Play has in this place while the map is off. */
  render(usual: Content): Content {
    const { context } = this;
    const words = mapWords[context.language];
    const toggle = button({
      kind: "quiet",
      icon: mdiMapOutline,
      label: words.name,
      hint: words.trailHint,
      pressed: this.#isOn,
      action: () => context.dispatch(changeSettings("play", { map: !this.#isOn })),
    });
    return html`<div class="trail-map ${this.#isOn ? "on" : ""}">${toggle}${this.#isOn ? this.#map() : usual}</div>`;
  }

  #map(): Content {
    const lang = this.context.language;
    const { task } = mappingOf(this.context);
    const chart = task.value;
    const pane = this.#pane;
    if (chart === null) return html`<p class="muted">${mapWords[lang].noMap}</p>`;
    if (!chart || !pane) return mapStatus(this.context, [task]);
    return html`${pane.render(lang, true)}${pane.card(lang)}`;
  }

  #follow(chart: Chart, moves: readonly Move[]): void {
    const asked = this.#asked;
    if (asked?.chart === chart && asked.length === moves.length && asked.last === moves.at(-1)) return;
    if (asked?.chart !== chart) this.#trail = [0];
    this.#asked = { chart, length: moves.length, last: moves.at(-1) };
    const request = {
      puzzle: this.context.puzzle.text,
      moves: moves.map(({ from, to }): [[number, number], [number, number]] => [[...from], [...to]]),
    };
    void this.#fetching.start(async (control) => {
      const dots = await run("trail", request, control);
      this.#trail = dots ? [...unpacked(dots)] : [0];
    });
  }
}
