import { readText } from "../../elements/files";
import { core } from "../../engine/core";
import { faultOf } from "../../engine/fault";
import type { Message } from "../../engine/types";
import { message } from "../../i18n/messages";
import type { Collection, Saved } from "./collection";

/** Cards drawn at a time: an imported file may hold thousands. */
const PAGE = 24;

export type AddResult =
  | { readonly is: "saved" | "imported"; readonly added: number; readonly known: number }
  | { readonly is: "refused"; readonly problem: Message };

/** What the user does in "My puzzles", and how it last went. */
export class MyPuzzles {
  result: AddResult | undefined;
  shown = PAGE;
  /** The last is the first to come back. */
  readonly deleted: Saved[] = [];
  readonly #collection: Collection;
  readonly #changed: () => void;

  constructor(collection: Collection, changed: () => void) {
    this.#collection = collection;
    this.#changed = changed;
  }

  save(text: string, title: string): void {
    this.#add("saved", () => core.write({ ...core.describe(text).board, title }));
  }

  import(file: File): Promise<void> {
    return readText(file).then(
      (text) => this.#add("imported", () => text),
      () => this.#report({ is: "refused", problem: message("unreadable-file", file.name) }),
    );
  }

  delete(puzzle: Saved): void {
    this.#collection.remove(puzzle);
    this.deleted.push(puzzle);
    this.#report(undefined);
  }

  undo(): void {
    const puzzle = this.deleted.pop();
    if (puzzle) this.#collection.restore(puzzle);
    this.#report(undefined);
  }

  showMore(): void {
    this.shown += PAGE;
    this.#changed();
  }

  #add(is: "saved" | "imported", input: () => string): void {
    try {
      const { added, known } = this.#collection.add(input());
      this.#report({ is, added: added.length, known });
    } catch (error) {
      this.#report({ is: "refused", problem: faultOf(error) });
    }
  }

  #report(result: AddResult | undefined): void {
    this.result = result;
    this.#changed();
  }
}
