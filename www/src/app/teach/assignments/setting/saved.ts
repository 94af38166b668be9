/** The teacher's assignments in the browser's storage. */

import * as v from "valibot";
import { randomId } from "../../../../engine/seed";
import type { Entry, Unreadable } from "../../../storage/entry";
import { askForPersistence } from "../../../storage/persistence";
import type { Records } from "../../../storage/records";
import type { Assignment } from "../format/assignment";
import { newAssignment, storedAssignment } from "../format/assignment";
import { pack, unpack } from "../format/packing";

export type SavedEntry = Extract<Entry, { kind: "assignment" }>;

/** An assignment under its key. Two copies of one assignment have the same id, and different keys. */
export interface Saved {
  readonly entry: SavedEntry;
  readonly assignment: Assignment;
}

function isBlank({ title, instructions, questions }: Assignment): boolean {
  return !title && !instructions && questions.length === 0;
}

function assignmentOf({ title, instructions, packed }: SavedEntry): Assignment | Unreadable {
  const unpacked = unpack(packed);
  return typeof unpacked === "string" ? unpacked : { ...unpacked, title, instructions };
}

export class SavedAssignments {
  readonly #unpacked = new WeakMap<SavedEntry, Assignment | Unreadable>();

  constructor(private readonly records: Records) {}

  /** The last change comes first. One in which nothing has been written is left out. */
  get listed(): Saved[] {
    return this.#all.filter(({ assignment }) => !isBlank(assignment));
  }

  get #all(): Saved[] {
    return this.records.entries
      .flatMap((entry) => this.#opened(entry) ?? [])
      .sort((one, other) => other.entry.changed - one.entry.changed);
  }

  get(key: string): Assignment | undefined {
    return this.#opened(this.records.get(`assignment:${key}`))?.assignment;
  }

  put(key: string, assignment: Assignment): void {
    const { title, instructions, ...rest } = assignment;
    const known = this.#opened(this.records.get(`assignment:${key}`));
    // Packing hundreds of boards at each keystroke would be felt, so the two typed fields are kept beside what is packed.
    const isPacked =
      known?.assignment.questions === rest.questions && known.assignment.checksAnswers === rest.checksAnswers;
    const packed = isPacked ? known.entry.packed : pack({ ...rest, title: "", instructions: "" });
    const entry: SavedEntry = { kind: "assignment", key, changed: Date.now(), title, instructions, packed };
    this.#unpacked.set(entry, assignment);
    this.records.put(entry);
  }

  /** The key of a new assignment, or of one that was begun and left blank. */
  begin(): string {
    return this.#all.find(({ assignment }) => isBlank(assignment))?.entry.key ?? this.add(newAssignment());
  }

  /** Gives the assignment's key. A copy that differs from the one here is kept beside it, since either may be the later. */
  add(assignment: Assignment): string {
    const text = JSON.stringify(v.parse(storedAssignment, assignment));
    const isSame = (saved: Saved): boolean =>
      JSON.stringify(v.parse(storedAssignment, saved.assignment)) === text;
    const known = this.#all.find(isSame)?.entry.key;
    if (known) return known;
    const key = randomId();
    this.put(key, assignment);
    askForPersistence();
    return key;
  }

  remove({ entry }: Saved): void {
    this.records.remove(entry);
  }

  restore({ entry }: Saved): void {
    this.records.put(entry);
  }

  #opened(entry: Entry | undefined): Saved | undefined {
    if (entry?.kind !== "assignment") return undefined;
    const assignment = this.#unpacked.get(entry) ?? assignmentOf(entry);
    this.#unpacked.set(entry, assignment);
    return typeof assignment === "string" ? undefined : { entry, assignment };
  }
}
