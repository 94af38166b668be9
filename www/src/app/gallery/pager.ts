import type { CatalogueEntry } from "../../../presets/catalogue";
import { catalogue } from "../../../presets/catalogue";
import { deckOf } from "../../core/deck";
import type { Delta } from "../../core/playhead/group";
import type { Action } from "../../core/state";
import { loadDeck } from "../../core/versions";
import type { Collection } from "../library/collection";

/** Whether a preset's card asks "Solvable?", and keeps its answer. It does so until the reader has won it. */
export function isRiddle({ riddle, length }: CatalogueEntry, best: number | undefined): boolean {
  return length === null || (riddle === true && best === undefined);
}

/** Opens a preset. A riddle opens as a challenge, so that its answer waits to be asked for. */
export function openPreset(entry: CatalogueEntry, collection: Collection): Action {
  const isSecret = isRiddle(entry, collection.best(entry.puzzle));
  return loadDeck(deckOf(entry.puzzle), isSecret ? { link: { challenge: true } } : {});
}

/** Goes to the next or the previous puzzle: among the saved puzzles from one of those, and else among the presets. */
export class Pager {
  /** The preset that was on show last, from which paging goes on after the board has been changed. */
  #place: number | undefined;
  #onShow = "";

  constructor(private readonly collection: Collection) {}

  /** Notes the board on show. */
  follow(board: string): void {
    const index = catalogue.findIndex(({ puzzle }) => puzzle === board);
    if (index >= 0) this.#place = index;
    this.#onShow = board;
  }

  /** Opens a neighbour of the board on show. */
  turn(delta: Delta): Action {
    return this.#amongSaved(delta) ?? this.#amongPresets(delta);
  }

  /** Opens a neighbour while presenting. A class that is shown a board of the teacher's own is not led on into the gallery. */
  turnInClass(delta: Delta): Action | undefined {
    const isPreset = catalogue.some(({ puzzle }) => puzzle === this.#onShow);
    return this.#amongSaved(delta) ?? (isPreset ? this.#amongPresets(delta) : undefined);
  }

  /** Each saved puzzle opens alone, so that no link or address holds another. */
  #amongSaved(delta: Delta): Action | undefined {
    const saved = this.collection.puzzles;
    const index = saved.indexOf(this.#onShow);
    const neighbour = index < 0 ? undefined : saved[index + delta];
    return neighbour === undefined ? undefined : loadDeck(deckOf(neighbour));
  }

  /** The presets are a ring. */
  #amongPresets(delta: Delta): Action {
    const from = this.#place ?? (delta > 0 ? -1 : 0);
    const entry = catalogue.at((from + delta) % catalogue.length);
    return entry ? openPreset(entry, this.collection) : (state) => state;
  }
}
