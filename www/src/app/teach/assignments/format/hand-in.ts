/** Hand-ins, format 1: the file that a student gives to the teacher. docs/assignments.md describes it. */

import * as v from "valibot";
import type { Unreadable } from "../../../storage/entry";
import type { StudentAnswer } from "./answer";
import { storedAnswer } from "./answer";
import type { Assignment, Question } from "./assignment";
import { MOST_QUESTIONS, questionFields } from "./assignment";
import type { Student } from "./student";
import { boardFor, isId, LONGEST_NAME, tidyId } from "./student";

const FORMAT = 1;
const SIGNATURE = "hand-in";

/** No hand-in is larger than this. */
export const MOST_HAND_IN_BYTES = 1e6;

/** A question with the one board that a student has. */
export interface Posed extends Omit<Question, "boards"> {
  readonly board: string;
}

export interface HandIn {
  /** The id of the assignment. */
  readonly assignment: string;
  readonly title: string;
  readonly student: Student;
  /** When the file was made, by the student's clock. */
  readonly saved: string;
  /** Marking takes only each `id` and `answer`. The rest is there so that the student can read the file again. */
  readonly questions: readonly (Posed & { readonly answer?: StudentAnswer | undefined })[];
}

const storedHandIn: v.GenericSchema<HandIn> = v.object({
  assignment: v.string(),
  title: v.string(),
  student: v.object({
    name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
    id: v.pipe(v.string(), v.transform(tidyId), v.check(isId)),
  }),
  saved: v.pipe(
    v.string(),
    v.check((time) => Date.parse(time) > 0),
  ),
  questions: v.pipe(
    v.array(
      v.object({
        ...questionFields,
        board: v.string(),
        answer: v.optional(storedAnswer),
      }),
    ),
    v.maxLength(MOST_QUESTIONS),
  ),
});

export function posedTo(studentId: string, question: Question): Posed {
  const { id, title, marks, ask } = question;
  return { id, title, marks, ask, board: boardFor(question, studentId) };
}

export function handInOf(
  { id, title, questions }: Assignment,
  student: Student,
  answerTo: (questionId: string) => StudentAnswer | undefined,
): HandIn {
  return {
    assignment: id,
    title,
    student,
    saved: new Date().toISOString(),
    questions: questions.map((one) => ({ ...posedTo(student.id, one), answer: answerTo(one.id) })),
  };
}

export function writeHandIn(handIn: HandIn): string {
  return `${JSON.stringify({ fewest: SIGNATURE, format: FORMAT, ...handIn }, null, 1)}\n`;
}

/** A text that does not even begin as a hand-in does is `foreign`. */
export function readHandIn(text: string): HandIn | Unreadable | "foreign" {
  if (!new RegExp(`"fewest"\\s*:\\s*"${SIGNATURE}"`).test(text)) return "foreign";
  try {
    const fields = JSON.parse(text);
    if (fields.format > FORMAT) return "later";
    return fields.format === FORMAT ? v.parse(storedHandIn, fields) : "damaged";
  } catch {
    return "damaged";
  }
}
