import { html, nothing, type TemplateResult } from "lit";
import { answerWords } from "../../core/answer/words";
import { countBy } from "../../core/editing";
import { askForAnswer } from "../../core/progress";
import type { Content, Context } from "../../core/view";
import { run } from "../../engine/client";
import { core } from "../../engine/core";
import { Task } from "../../engine/task";
import type { Answer, Board } from "../../engine/types";
import { hasBlocks } from "../../kinds/grid/blocks";

const COUNTINGS = ["step", "rook", "glide"] as const;
/** A count that takes longer than this to prove is left blank. */
const SECONDS = 2;

function isDisputed(board: Board): boolean {
  return hasBlocks(board) && board.exceptions.length === 0 && COUNTINGS.some((way) => way === board.movement);
}

/** Books count the moves of blocks in three ways. Each is offered, with the fewest moves under it. */
export class Countings {
  readonly #tasks: Task<Answer>[];
  /** The board that the tasks are about, whichever way it counts. */
  #text: string | undefined;

  constructor(private readonly context: Context) {
    this.#tasks = COUNTINGS.map(() => new Task(() => context.changed()));
  }

  sync(): void {
    const { board } = this.context.puzzle;
    const text = isDisputed(board) ? core.write({ ...board, movement: "step" }) : undefined;
    if (text !== this.#text) this.dispose();
    this.#text = text;
    if (!text || this.context.answer.solution.value?.status !== "solved") return;
    COUNTINGS.forEach((movement, index) => {
      const task = this.#tasks[index];
      if (task?.state.is !== "idle") return;
      const request = { puzzle: core.write({ ...board, movement }), options: { timeLimit: SECONDS } };
      void task.start((control) => run("solve", request, control));
    });
  }

  dispose(): void {
    for (const task of this.#tasks) task.reset();
  }

  render(): Content {
    const { context } = this;
    const { board } = context.puzzle;
    if (!isDisputed(board)) return nothing;
    const words = answerWords[context.language];
    const choice = (movement: (typeof COUNTINGS)[number], index: number): TemplateResult => {
      const answer = this.#tasks[index]?.value;
      const chosen = movement === board.movement;
      return html`<button type="button" class="button" aria-pressed=${chosen}
        @click=${() => chosen || context.dispatch(countBy(movement), askForAnswer)}
      ><b>${answer?.status === "solved" ? answer.length : "–"}</b> ${words.countings[movement]}</button>`;
    };
    return html`<div class="goals countings" role="group" aria-label=${words.counting}>
      <p class="muted">${words.counting}</p>${COUNTINGS.map(choice)}
    </div>`;
  }
}
