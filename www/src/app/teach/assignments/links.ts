import { writeLink } from "../../../core/link.js";

export const TEACHER_TABS = ["questions", "try", "hand-out", "mark"] as const;
export type TeacherTab = (typeof TEACHER_TABS)[number];

/** The address of an assignment that is saved in this browser. It holds none of the assignment, and is no use to anybody else. */
export function teacherLink(key: string, tab: TeacherTab): string {
  return writeLink({ keys: { teach: key, tab } });
}
