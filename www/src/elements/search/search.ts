import { html, nothing, type TemplateResult } from "lit";
import { core } from "../../engine/core";
import type { Methods } from "../../engine/types";
import { searchWords } from "../../i18n/search";
import { button, select } from "../../render/controls";
import { isInformed } from "../../render/search/view";
import type { Host, Layout, Mode } from "../mode";
import { Duel } from "./duel";
import { type Lab, labs } from "./labs";
import { type Choice, type Panels, Steps } from "./steps";

const PAIRINGS = ["matching", "greedy-pairing"];

/** Search mode: the choice of algorithm, and the view that shows it at work. */
export class SearchMode implements Mode {
  readonly #panels: Panels;
  #shown: { key: string; view: Mode } | undefined;
  #fitting: { text: string; methods: Methods } | undefined;
  #playWhenShown = false;

  constructor(private readonly host: Host) {
    this.#panels = { code: host.panels.includes("code"), bits: host.panels.includes("bits") };
  }

  get #lab(): Lab | undefined {
    return labs.find(({ id }) => id === this.host.lab);
  }

  /** `auto` is a mixture with no fixed order to show, so it is watched as BFS. */
  get #choice(): Choice {
    const { algorithm: named, heuristic, weight } = this.host.options;
    const algorithm = !named || named === "auto" ? "bfs" : named;
    const informed = isInformed(algorithm) || this.#lab?.uses.join() === "heuristic";
    const weighted = typeof weight === "number" && informed && algorithm !== "best-first";
    return {
      algorithm,
      ...(informed && { heuristic: heuristic ?? "matching" }),
      ...(weighted && { weight }),
    };
  }

  get #methods(): Methods {
    const { text } = this.host.puzzle;
    if (this.#fitting?.text !== text) this.#fitting = { text, methods: core.methods(text) };
    return this.#fitting.methods;
  }

  sync(): void {
    const [{ host }, choice, lab] = [this, this.#choice, this.#lab];
    const key = JSON.stringify([host.puzzle.text, lab?.id, lab?.uses.map((name) => choice[name]) ?? choice]);
    if (host.seen && key !== this.#shown?.key) {
      this.dispose();
      const paired =
        PAIRINGS.includes(choice.algorithm) && this.#methods.algorithms.includes(choice.algorithm);
      const view =
        lab?.create(host, choice) ?? (paired ? new Duel(host) : new Steps(host, choice, this.#panels));
      this.#shown = { key, view };
      if (this.#playWhenShown) view.play?.();
      this.#playWhenShown = false;
    }
    this.#shown?.view.sync?.();
  }

  key(key: string): boolean {
    return this.#shown?.view.key?.(key) ?? false;
  }

  play(): void {
    this.#playWhenShown = !this.#shown;
    this.#shown?.view.play?.();
  }

  pause(): void {
    this.#playWhenShown = false;
    this.#shown?.view.pause?.();
  }

  goTo(step: number): void {
    this.#shown?.view.goTo?.(step);
  }

  dispose(): void {
    this.#shown?.view.dispose?.();
  }

  render(): Layout {
    const layout = this.#shown?.view.render() ?? {
      stage: nothing,
      heading: nothing,
      panel: nothing,
      bar: nothing,
    };
    return { ...layout, tools: this.#tools() };
  }

  #tools(): TemplateResult {
    const [{ host }, choice, lab] = [this, this.#choice, this.#lab];
    const words = searchWords[host.language];
    const offered = (name: keyof Choice): boolean => lab?.uses.includes(name) ?? true;
    const picker = (name: "algorithm" | "heuristic"): TemplateResult | typeof nothing => {
      const value = choice[name];
      if (!value || !offered(name)) return nothing;
      const values = [...new Set([...this.#methods[`${name}s`], value])];
      const options = values.map((key) => [key, words[`${name}s`][key] ?? key] as const);
      return select(words[name], options, value, (chosen) => host.choose({ [name]: chosen }));
    };
    const weigh = (event: Event): void => {
      const weight = (event.target as HTMLInputElement).valueAsNumber;
      host.choose({ weight: Number.isNaN(weight) ? null : weight });
    };
    const tab = (id: string | null, label: string): TemplateResult =>
      button({
        kind: "quiet",
        label,
        pressed: id === (lab?.id ?? null),
        action: () => host.choose({ lab: id }),
      });
    return html`<div class="row pickers">
      ${picker("algorithm")}${picker("heuristic")}
      ${
        offered("weight") && ["astar", "idastar"].includes(choice.algorithm)
          ? html`<label title=${words.weight}>× <input type="number" min="0" step="0.5" aria-label=${words.weight}
              .value=${`${choice.weight ?? 1}`} @change=${weigh} /></label>`
          : nothing
      }
    </div>
    ${
      labs.length > 0
        ? html`<div class="labs" role="group" aria-label=${words.views}>
            ${tab(null, words.steps)}${labs.map(({ id, name }) => tab(id, name[host.language]))}</div>`
        : nothing
    }`;
  }
}
