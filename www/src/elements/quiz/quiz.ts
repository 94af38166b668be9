import { html, nothing } from "lit";
import {
  choiceOf,
  findAlgorithm,
  parseAlgorithm,
  propertiesOf,
  type UncheckedChoice,
} from "../../engine/catalogue";
import { core } from "../../engine/core";
import type { HeuristicName } from "../../engine/types";
import { quizWords } from "../../i18n/quiz";
import { EXERCISES } from "../../model/question";
import { select } from "../../render/controls";
import { algorithmPicker, heuristicPicker } from "../../render/search/pickers";
import type { Host, Layout, Mode } from "../mode";
import { PlayMode } from "../modes/play";
import { viewOrProblem } from "../problem-view";
import { Questions, type QuizAlgorithm } from "./questions";

/** The searches that choose among waiting positions. */
const CHOOSERS: readonly QuizAlgorithm[] = ["astar", "bfs", "best-first"];

/** Exercises on the board at hand. */
export class QuizMode implements Mode {
  #shown: { key: string; view: Mode; heuristics: HeuristicName[] } | undefined;

  constructor(private readonly host: Host) {}

  /** Only the question of what is taken next has a choice of algorithm. */
  get #algorithm(): QuizAlgorithm {
    const { exercise, options } = this.host;
    const named = exercise === "next" ? CHOOSERS.find((name) => name === options.algorithm) : undefined;
    return named ?? (exercise === "cut" ? "idastar" : "astar");
  }

  /** Unless another is named, the heuristic is the one that is usually taught for such a board. */
  get #choice(): UncheckedChoice {
    const { exercise, options, puzzle } = this.host;
    const named = options.algorithm;
    if (exercise === "next" && named && !findAlgorithm(named)) return { algorithm: named };
    const algorithm = this.#algorithm;
    if (!propertiesOf(algorithm).informed) return { algorithm };
    const usual: HeuristicName = puzzle.judges.includes("knights") ? "differences-1" : "distance";
    return { algorithm, heuristic: options.heuristic ?? usual };
  }

  sync(): void {
    const { host } = this;
    const key = JSON.stringify([
      host.exercise,
      host.exercise !== "fewest" && [host.puzzle.text, this.#choice],
    ]);
    if (host.seen && key !== this.#shown?.key) {
      this.dispose();
      const view =
        host.exercise === "fewest" ? new PlayMode(host) : viewOrProblem(host, () => this.#questions());
      this.#shown = { key, view, heuristics: core.methods(host.puzzle.text).heuristics };
    }
    this.#shown?.view.sync?.();
  }

  key(key: string): boolean {
    return this.#shown?.view.key?.(key) ?? false;
  }

  goTo(step: number): void {
    this.#shown?.view.goTo?.(step);
  }

  dispose(): void {
    this.#shown?.view.dispose?.();
  }

  render(): Layout {
    const { host } = this;
    const { language } = host;
    const words = quizWords[language];
    const { algorithm, heuristic } = this.#choice;
    const heuristics = this.#shown?.heuristics ?? [];
    const tools = html`<div class="row pickers exercises">
      ${select(
        words.exercise,
        EXERCISES.map((name) => [name, words.asks[name]]),
        host.exercise,
        (exercise) => host.choose({ exercise }),
      )}
      ${host.exercise === "next" ? algorithmPicker(CHOOSERS, algorithm, language, (name) => host.choose({ algorithm: name })) : nothing}
      ${heuristic && host.exercise !== "fewest" ? heuristicPicker(heuristics, heuristic, language, (name) => host.choose({ heuristic: name })) : nothing}
    </div>`;
    return {
      stage: nothing,
      heading: nothing,
      panel: nothing,
      bar: nothing,
      ...this.#shown?.view.render(),
      tools,
    };
  }

  /** Throws a `Fault` for an unknown name, which no other search may stand in for. */
  #questions(): Questions {
    const choice = this.#choice;
    parseAlgorithm(choice.algorithm);
    return new Questions(this.host, this.host.exercise, choiceOf(this.#algorithm, choice));
  }
}
