import type { Entry } from "../../../storage/entry";
import { answerName, nameOf } from "../../../storage/entry";
import type { Records } from "../../../storage/records";
import type { StudentAnswer } from "../format/answer";
import { isAnswered } from "../format/answer";
import type { HandIn } from "../format/hand-in";
import type { Student } from "../format/student";
import { idKey } from "../format/student";

/** The part of `Records` that a desk needs. */
type Drawer = Pick<Records, "entries" | "get" | "put" | "remove" | "troubles">;

/** Keeps entries only for as long as the page is open, for a teacher who is trying an assignment. */
export function scratchDrawer(): Drawer {
  const kept = new Map<string, Entry>();
  return {
    troubles: [],
    get entries() {
      return [...kept.values()];
    },
    get: (name) => kept.get(name),
    put: (entry) => void kept.set(nameOf(entry), entry),
    remove: (entry) => void kept.delete(nameOf(entry)),
  };
}

/**
 * A student's work on one assignment. Each answer is a record of its own, so two tabs can work on different questions.
 * Answers belong to an ID, as the boards do, and are there again if that ID is given again.
 */
export class Desk {
  constructor(
    private readonly drawer: Drawer,
    private readonly assignment: string,
  ) {}

  get #entry(): Extract<Entry, { kind: "student" }> | undefined {
    const entry = this.drawer.get(`student:${this.assignment}`);
    return entry?.kind === "student" ? entry : undefined;
  }

  get student(): Student | undefined {
    const entry = this.#entry;
    return entry && { name: entry.name, id: entry.id };
  }

  /** Whether the browser takes what is written. If not, the work lasts only while the page is open. */
  get isSaving(): boolean {
    return !this.drawer.troubles.some((trouble) => trouble === "blocked" || trouble === "full");
  }

  /** Whether the hand-in was downloaded after the last change. */
  get isDownloaded(): boolean {
    return this.#entry?.isDownloaded ?? false;
  }

  set isDownloaded(isDownloaded: boolean) {
    const entry = this.#entry;
    if (entry && entry.isDownloaded !== isDownloaded) this.drawer.put({ ...entry, isDownloaded });
  }

  signIn(student: Student): void {
    if (student.id === this.student?.id && student.name === this.student.name) return;
    this.drawer.put({ kind: "student", assignment: this.assignment, ...student, isDownloaded: false });
  }

  answerTo(question: string): StudentAnswer | undefined {
    const entry = this.drawer.get(answerName(this.assignment, idKey(this.student?.id ?? ""), question));
    return entry?.kind === "answer" ? entry.answer : undefined;
  }

  write(question: string, answer: StudentAnswer): void {
    const student = idKey(this.student?.id ?? "");
    this.drawer.put({ kind: "answer", assignment: this.assignment, student, question, answer });
    this.isDownloaded = false;
  }

  /** Carries on from a hand-in that was made on another device. An answer that is already here stays. */
  takeUp({ student, questions }: HandIn): void {
    this.signIn(student);
    for (const { id, answer } of questions) {
      if (answer && !isAnswered(this.answerTo(id))) this.write(id, answer);
    }
  }

  /** Leaves nothing of this student on a shared computer. */
  clear(): void {
    const student = idKey(this.student?.id ?? "");
    for (const entry of this.drawer.entries) {
      const isTheirs = entry.kind === "student" || (entry.kind === "answer" && entry.student === student);
      if (isTheirs && entry.assignment === this.assignment) this.drawer.remove(entry);
    }
  }
}
