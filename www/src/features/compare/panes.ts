import type { Scope } from "../../engine/scope";
import { keyOf } from "./race";
import type { Entrant } from "./state";

/** Something for each entrant that is shown side by side. An entrant that stays keeps its pane, and one that goes has its work stopped. */
export class Panes<Pane> {
  readonly #open = new Map<string, { readonly pane: Pane; readonly scope: Scope }>();
  #shown: readonly Pane[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly create: (entrant: Entrant, scope: Scope) => Pane,
  ) {}

  get all(): readonly Pane[] {
    return this.#shown;
  }

  follow(entrants: readonly Entrant[]): void {
    const keys = entrants.map(keyOf);
    for (const [key, { scope }] of this.#open) {
      if (keys.includes(key)) continue;
      scope.close();
      this.#open.delete(key);
    }
    this.#shown = entrants.map((entrant) => this.#open.get(keyOf(entrant))?.pane ?? this.#add(entrant));
  }

  #add(entrant: Entrant): Pane {
    const scope = this.scope.child();
    const pane = this.create(entrant, scope);
    this.#open.set(keyOf(entrant), { pane, scope });
    return pane;
  }
}
