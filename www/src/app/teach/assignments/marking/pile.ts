import type { HandIn } from "../format/hand-in";
import { idKey } from "../format/student";
import type { FileFault, Received } from "./files";

/** Sorts the files that have come in: one hand-in for each student, and the rest with the reason why they are set aside. */

export interface Script {
  readonly path: string;
  readonly handIn: HandIn;
}

export type SetAside =
  | { readonly is: FileFault; readonly path: string }
  | (Script & { readonly is: "other-assignment" })
  /** `kept` has the same ID, and is marked in its place. */
  | (Script & { readonly is: "copy" | "superseded"; readonly kept: Script });

export interface Pile {
  /** In the order of the students' IDs. */
  readonly scripts: readonly Script[];
  readonly setAside: readonly SetAside[];
}

function hasSameAnswers(one: HandIn, other: HandIn): boolean {
  const [first, second] = [one, other].map(({ questions }) =>
    JSON.stringify(questions.map(({ id, answer }) => [id, answer])),
  );
  return first === second;
}

/**
 * Of two hand-ins with one ID the later counts, unless the teacher has `preferred` one. If the teacher has preferred
 * both, the last choice holds.
 */
export function pileOf(
  received: readonly Received[],
  assignment: string,
  preferred: readonly HandIn[] = [],
): Pile {
  const setAside: SetAside[] = [];
  const byStudent = new Map<string, Script[]>();
  for (const { path, content } of received) {
    if (typeof content === "string") setAside.push({ is: content, path });
    else if (content.assignment !== assignment)
      setAside.push({ is: "other-assignment", path, handIn: content });
    else {
      const key = idKey(content.student.id);
      byStudent.set(key, [...(byStudent.get(key) ?? []), { path, handIn: content }]);
    }
  }
  const byPrecedence = ({ handIn: one }: Script, { handIn: other }: Script): number =>
    preferred.lastIndexOf(other) - preferred.lastIndexOf(one) ||
    Date.parse(other.saved) - Date.parse(one.saved);
  const scripts: Script[] = [];
  for (const versions of byStudent.values()) {
    const [kept, ...others] = versions.sort(byPrecedence);
    if (!kept) continue;
    scripts.push(kept);
    for (const other of others)
      setAside.push({
        ...other,
        kept,
        is: hasSameAnswers(kept.handIn, other.handIn) ? "copy" : "superseded",
      });
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return {
    scripts: scripts.sort((one, other) => compare(one.handIn.student.id, other.handIn.student.id)),
    setAside,
  };
}
