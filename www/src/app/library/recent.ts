import { presets } from "../../../presets";
import { showMode } from "../../core/choosing";
import { boardOnShow, sameBoards, untitled } from "../../core/deck";
import type { Action, State, Version } from "../../core/state";
import { documentsOf, loadDeck } from "../../core/versions";
import { randomId } from "../../engine/seed";
import type { Entry } from "../storage/entry";
import type { Records } from "../storage/records";
import { boardsOf, type Item } from "./item";

/** A drawing or a deck as Recent lists it. */
export type RecentDocument = Extract<Entry, { kind: "document" }>;

type Contents = Pick<RecentDocument, "boards" | "draft">;

/** Typed text that reads as a puzzle is in the boards already, so only text with a mistake is kept. */
function contentsOf({ boards, draft }: Version): Contents {
  return { boards, draft: draft?.mistake && draft };
}

function sameContents(one: Contents, other: Contents): boolean {
  return one.draft?.text === other.draft?.text && sameBoards(one.boards, other.boards);
}

/** Recent lists what the reader has made, and any other board that they have played on and could not find again. */
function isWorthListing(state: State, version: Version): boolean {
  const board = boardOnShow(version);
  const isPreset = version.boards.length === 1 && presets.some(({ puzzle }) => puzzle === board);
  const { games, quizzes } = state.progress[untitled(board)] ?? {};
  const isPlayed = quizzes !== undefined || Object.values(games ?? {}).some(({ moves }) => moves.length > 0);
  return Boolean(version.draft?.mistake) || (!isPreset && (version.isOwn || isPlayed));
}

/**
 * Saves every document by itself. A change is stored as a new record, and then this tab's old record of the document
 * is removed. So when two tabs change one document, both results are kept.
 */
export class Recent {
  /** For each document of this tab: its contents as they were last listed, and the record that the document owns. */
  readonly #listed = new Map<
    string,
    { readonly contents: Contents; readonly record: RecentDocument | undefined }
  >();

  constructor(private readonly records: Records) {}

  /** The documents, with the one that was changed last first. */
  get documents(): RecentDocument[] {
    const documents = this.records.entries.filter((entry) => entry.kind === "document");
    return documents.sort((one, other) => other.changed - one.changed);
  }

  /**
   * The documents that are not among the `saved` items as they stand. Those that are show in My puzzles alone. A board
   * with no title counts as saved if it was only given a title on the way there.
   */
  apartFrom(saved: readonly Item[]): RecentDocument[] {
    const copies = saved.map(boardsOf).flatMap((boards) => [boards, boards.map(untitled)]);
    const isSaved = ({ boards, draft }: RecentDocument): boolean =>
      !draft && copies.some((copy) => sameBoards(copy, boards));
    return this.documents.filter((document) => !isSaved(document));
  }

  /** Takes the documents of restored work as listed already. */
  resume(state: State): void {
    for (const [id, contents] of this.#worthListing(state))
      this.#listed.set(id, { contents, record: this.#recordWith(contents) });
  }

  /** Stores the documents that have changed in this tab, and no others. Returns whether there were any. */
  keep(state: State): boolean {
    let hasNews = false;
    for (const [id, contents] of this.#worthListing(state)) {
      const old = this.#listed.get(id);
      if (old && sameContents(old.contents, contents)) continue;
      const twin = this.#recordWith(contents);
      // A document that was opened from a record owns it. One that has come to look like another by chance does not.
      const isUnedited = !old && !state.history.past.some(({ document }) => document === id);
      const record = twin ? (isUnedited ? twin : undefined) : this.#store(contents);
      this.#listed.set(id, { contents, record });
      if (old?.record) this.#retire(old.record, record);
      hasNews = true;
    }
    return hasNews;
  }

  remove(document: RecentDocument): void {
    this.records.remove(document);
  }

  /** Puts a removed document back. */
  restore(document: RecentDocument): void {
    this.records.put(document);
  }

  isSafe(document: RecentDocument): boolean {
    return this.records.isSafe(document);
  }

  #worthListing(state: State): [id: string, contents: Contents][] {
    const documents = [...documentsOf(state)].filter(([, version]) => isWorthListing(state, version));
    return documents.map(([id, version]) => [id, contentsOf(version)]);
  }

  #recordWith(contents: Contents): RecentDocument | undefined {
    return this.documents.find((record) => sameContents(record, contents));
  }

  #store(contents: Contents): RecentDocument {
    const changed = Math.max(Date.now(), (this.documents[0]?.changed ?? 0) + 1);
    const record: RecentDocument = { kind: "document", id: randomId(), changed, ...contents };
    this.records.put(record);
    return record;
  }

  /** In a full storage, removing the old record makes room for the new one. If even that fails, the old one goes back. */
  #retire(old: RecentDocument, successor: RecentDocument | undefined): void {
    const wasSafe = this.records.isSafe(old);
    this.records.remove(old);
    if (wasSafe && successor && !this.records.isSafe(successor)) this.records.put(old);
  }
}

/** Opens a listed document, with any text that was being typed in it. */
export function openRecent({ boards, draft }: RecentDocument): Action {
  return (state) => {
    const opened = loadDeck({ boards, index: draft?.first ?? 0 }, { isOwn: true, draft })(state);
    return showMode(draft ? "edit" : "play")(opened);
  };
}
