import { html, nothing, type TemplateResult } from "lit";
import { askForAnswer } from "../../core/answer/secrecy";
import { countBy } from "../../core/editing";
import type { Context } from "../../core/view";
import { run } from "../../engine/client";
import { core } from "../../engine/core";
import type { Scope } from "../../engine/scope";
import { Task } from "../../engine/task";
import type { Answer } from "../../engine/types";
import { answerWords } from "../../i18n/answer";
import { gridOf, kindOf } from "../../kinds";
import type { Counting } from "../../kinds/kind";
import type { Content } from "../../ui/controls";

/** A count that takes longer than this to prove is left blank. */
const SECONDS = 2;

/** Books count the moves of blocks in three ways. Each is offered, with the fewest moves under it. */
export class Countings {
  #tasks: Task<Answer>[] = [];
  #work: Scope | undefined;
  /** The board that the tasks are about, whichever way it counts. */
  #text: string | undefined;

  constructor(
    private readonly context: Context,
    private readonly scope: Scope,
  ) {}

  sync(): void {
    const { board } = this.context.puzzle;
    const countings = kindOf(board).countingsOf(board);
    const countedBy = (movement: Counting): string => core.write({ ...gridOf(board), movement });
    const text = countings.length > 0 ? countedBy("step") : undefined;
    if (text !== this.#text) {
      this.#work?.close();
      this.#tasks = [];
    }
    this.#text = text;
    if (!text || this.#tasks.length > 0 || this.context.answer.solution.value?.status !== "solved") return;
    const work = this.scope.child();
    this.#work = work;
    this.#tasks = countings.map((movement) => {
      const task = new Task<Answer>(work);
      const request = { puzzle: countedBy(movement), options: { timeLimit: SECONDS } };
      void task.start((control) => run("solve", request, control));
      return task;
    });
  }

  render(): Content {
    const { context } = this;
    const { board } = context.puzzle;
    const countings = kindOf(board).countingsOf(board);
    if (countings.length === 0) return nothing;
    const words = answerWords[context.language];
    const choice = (movement: Counting, index: number): TemplateResult => {
      const answer = this.#tasks[index]?.value;
      const chosen = movement === gridOf(board).movement;
      return html`<button type="button" class="button" aria-pressed=${chosen}
        @click=${() => chosen || context.dispatch(countBy(movement), askForAnswer)}
      ><b>${answer?.status === "solved" ? answer.length : "–"}</b> ${words.countings[movement]}</button>`;
    };
    return html`<div class="goals countings" role="group" aria-label=${words.counting}>
      <p class="muted">${words.counting}</p>${countings.map(choice)}
    </div>`;
  }
}
