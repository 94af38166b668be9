import { html, nothing } from "lit";
import { core } from "../../engine/core";
import { quizWords } from "../../i18n/quiz";
import { searchWords } from "../../i18n/search";
import { EXERCISES } from "../../model/question";
import { select } from "../../render/controls";
import type { Host, Layout, Mode } from "../mode";
import { PlayMode } from "../modes/play";
import type { Choice } from "../search/steps";
import { Questions } from "./questions";

/** The searches that choose among waiting positions. */
const CHOOSERS = ["astar", "bfs", "best-first"];

/** Exercises on the board at hand. */
export class QuizMode implements Mode {
  #shown: { key: string; view: Mode; heuristics: string[] } | undefined;

  constructor(private readonly host: Host) {}

  /** Unless another is named, the heuristic is the one that is usually taught for such a board. */
  get #choice(): Choice {
    const { exercise, options, puzzle } = this.host;
    const named = exercise === "next" ? CHOOSERS.find((name) => name === options.algorithm) : undefined;
    const algorithm = named ?? (exercise === "cut" ? "idastar" : "astar");
    const usual = puzzle.judges.includes("knights") ? "differences-1" : "distance";
    return algorithm === "bfs" ? { algorithm } : { algorithm, heuristic: options.heuristic ?? usual };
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
        host.exercise === "fewest" ? new PlayMode(host) : new Questions(host, host.exercise, this.#choice);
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
    const words = { ...searchWords[host.language], ...quizWords[host.language] };
    const { algorithm, heuristic } = this.#choice;
    const picker = (name: "algorithm" | "heuristic", values: string[], value: string): unknown =>
      select(
        words[name],
        values.map((key) => [key, words[`${name}s`][key] ?? key]),
        value,
        (chosen) => host.choose({ [name]: chosen }),
      );
    const tools = html`<div class="row pickers exercises">
      ${select(
        words.exercise,
        EXERCISES.map((name) => [name, words.asks[name]]),
        host.exercise,
        (exercise) => host.choose({ exercise }),
      )}
      ${host.exercise === "next" ? picker("algorithm", CHOOSERS, algorithm) : nothing}
      ${heuristic && host.exercise !== "fewest" ? picker("heuristic", this.#shown?.heuristics ?? [], heuristic) : nothing}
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
}
