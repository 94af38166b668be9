import type { Control } from "../../../../engine/task";
import type { Work } from "../../../export/work";
import { eachInTurn } from "../../../export/work";
import type { Assignment, Question } from "../format/assignment";
import { totalOf } from "../format/assignment";
import type { HandIn } from "../format/hand-in";
import { posedTo } from "../format/hand-in";
import type { Marked, Marker } from "./marker";
import type { Script } from "./pile";

/** Marks every hand-in of a class. */

export interface MarkedScript extends Script {
  /** In the order of the assignment's questions. */
  readonly answers: readonly Marked[];
  readonly total: number;
}

/** The board and the marks are the assignment's. Only the ID and the answer are taken from the hand-in. */
async function markAnswer(
  marker: Marker,
  question: Question,
  handIn: HandIn,
  control: Control,
): Promise<Marked> {
  const given = handIn.questions.find(({ id }) => id === question.id);
  const marked = await marker.mark(posedTo(handIn.student.id, question), given?.answer, control);
  return given ? marked : { ...marked, mistake: { is: "not-set" } };
}

export function markClass(
  marker: Marker,
  { questions }: Assignment,
  scripts: readonly Script[],
  work: Work,
): Promise<MarkedScript[]> {
  return eachInTurn(scripts, work, async (script) => {
    const answers: Marked[] = [];
    for (const question of questions)
      answers.push(await markAnswer(marker, question, script.handIn, work.control));
    return { ...script, answers, total: totalOf(answers) };
  });
}

/** Whether the file shows a board other than the one that its ID picks, as when it was copied from another student. */
export function showsOtherBoard({ handIn }: Script, { posed }: Marked): boolean {
  return handIn.questions.some(({ id, board }) => id === posed.id && board !== posed.board);
}
