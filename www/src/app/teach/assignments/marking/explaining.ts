import type { Scope } from "../../../../engine/scope.js";
import { Task } from "../../../../engine/task.js";
import type { Explained } from "./explanation.js";
import { explain } from "./explanation.js";
import type { Marked } from "./marker.js";

/** Shows a marked answer at once, and again when the search for its explanation is done. */
export class Explaining {
  readonly #task: Task<Explained>;
  #marked: Marked | undefined;

  constructor(scope: Scope) {
    this.#task = new Task(scope);
  }

  get shown(): Explained | undefined {
    return this.#task.value ?? this.#marked;
  }

  show(marked: Marked | undefined): void {
    this.#marked = marked;
    if (marked) void this.#task.start((control) => explain(marked, control));
    else this.#task.reset();
  }
}
