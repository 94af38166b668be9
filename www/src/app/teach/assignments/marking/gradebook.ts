import type { Lang } from "../../../../i18n/table";
import { csv } from "../../../../ui/csv";
import type { Assignment } from "../format/assignment";
import { totalOf } from "../format/assignment";
import { assignmentWords } from "../words";
import type { MarkedScript } from "./class";
import { markingWords } from "./words";

/** A row for each student. A gradebook matches students by their IDs, so those get no apostrophe. */
export function gradebook({ questions }: Assignment, scripts: readonly MarkedScript[], lang: Lang): Blob {
  const words = markingWords[lang];
  const { id, name } = assignmentWords[lang].student;
  const numbered = questions.map((_, index) => ({ verbatim: words.short(index + 1) }));
  return csv([
    [id, name, words.total, words.outOf, ...numbered, words.file],
    ...scripts.map(({ handIn: { student }, answers, total, path }) => [
      { verbatim: student.id },
      student.name,
      total,
      totalOf(questions),
      ...answers.map(({ marks }) => marks),
      path,
    ]),
  ]);
}
