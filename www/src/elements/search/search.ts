import { html, nothing, type TemplateResult } from "lit";
import {
  defaultHeuristic,
  findAlgorithm,
  parseChoice,
  propertiesOf,
  shownChoice,
  type UncheckedChoice,
} from "../../engine/catalogue";
import { core } from "../../engine/core";
import type { Methods } from "../../engine/types";
import { searchWords } from "../../i18n/search";
import { button } from "../../render/controls";
import { algorithmPicker, heuristicPicker } from "../../render/search/pickers";
import type { Host, Layout, Mode } from "../mode";
import { viewOrProblem } from "../problem-view";
import { Duel } from "./duel";
import { type Lab, labs } from "./labs";
import { type Panels, Steps } from "./steps";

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

  get #choice(): UncheckedChoice {
    const { options } = this.host;
    const choice = shownChoice(options);
    // A lab that is about the heuristic alone has one whatever the algorithm.
    if (this.#lab?.uses.join() !== "heuristic") return choice;
    return { ...choice, heuristic: options.heuristic ?? defaultHeuristic() };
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
      const view = viewOrProblem(host, () => lab?.create(host, choice) ?? this.#stepsOf(choice));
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

  #stepsOf(unchecked: UncheckedChoice): Mode {
    const choice = parseChoice(unchecked);
    const { algorithm } = choice;
    const paired =
      propertiesOf(algorithm).family === "pairing" && this.#methods.algorithms.includes(algorithm);
    return paired ? new Duel(this.host) : new Steps(this.host, choice, this.#panels);
  }

  #pickers(): TemplateResult {
    const [{ host }, choice, lab] = [this, this.#choice, this.#lab];
    const { language } = host;
    const words = searchWords[language];
    const { algorithms, heuristics } = this.#methods;
    const offered = (name: keyof UncheckedChoice): boolean => lab?.uses.includes(name) ?? true;
    const known = findAlgorithm(choice.algorithm);
    const weigh = (event: Event): void => {
      const weight = (event.target as HTMLInputElement).valueAsNumber;
      host.choose({ weight: Number.isNaN(weight) ? null : weight });
    };
    return html`<div class="row pickers">
      ${
        offered("algorithm")
          ? algorithmPicker(algorithms, choice.algorithm, language, (algorithm) => host.choose({ algorithm }))
          : nothing
      }
      ${
        offered("heuristic") && choice.heuristic
          ? heuristicPicker(heuristics, choice.heuristic, language, (heuristic) => host.choose({ heuristic }))
          : nothing
      }
      ${
        offered("weight") && known && propertiesOf(known).weighted
          ? html`<label title=${words.weight}>× <input type="number" min="0" step="0.5" aria-label=${words.weight}
              .value=${`${choice.weight ?? 1}`} @change=${weigh} /></label>`
          : nothing
      }
    </div>`;
  }

  #tools(): TemplateResult {
    const [{ host }, lab] = [this, this.#lab];
    const words = searchWords[host.language];
    const tab = (id: string | null, label: string): TemplateResult =>
      button({
        kind: "quiet",
        label,
        pressed: id === (lab?.id ?? null),
        action: () => host.choose({ lab: id }),
      });
    return html`${this.#pickers()}
    ${
      labs.length > 0
        ? html`<div class="labs" role="group" aria-label=${words.views}>
            ${tab(null, words.steps)}${labs.map(({ id, name }) => tab(id, name[host.language]))}</div>`
        : nothing
    }`;
  }
}
