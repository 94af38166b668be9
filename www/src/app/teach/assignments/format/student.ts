import type { Question } from "./assignment";

/** Who a student is, and which version of a question is theirs. None of this may change, or old hand-ins would be marked against other boards. */

export const LONGEST_NAME = 100;
export const LONGEST_ID = 64;

export interface Student {
  readonly name: string;
  readonly id: string;
}

/** An ID as it was meant: without spaces, and with ordinary digits in place of a Chinese keyboard's wide ones. */
export function tidyId(typed: string): string {
  return typed.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
}

/** An ID begins with a letter or a digit, so no spreadsheet takes it for a formula. */
export function isId(id: string): boolean {
  return /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._@/-]*$/u.test(id) && id.length <= LONGEST_ID;
}

/** Two IDs that differ only in case belong to one student. */
export function idKey(id: string): string {
  return id.toLowerCase();
}

/** FNV-1a, in 32 bits. */
function hashOf(text: string): number {
  const bytes = new TextEncoder().encode(text);
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** The board that an ID picks. The hash's low bits are poorly mixed, so it is scaled and not divided. */
export function boardFor({ id, boards }: Question, studentId: string): string {
  const hash = hashOf(`${idKey(studentId)}\n${id}`);
  return boards[Math.floor((hash / 2 ** 32) * boards.length)] ?? "";
}
