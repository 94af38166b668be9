/** An assignment as one word of text, which its link, its file and the browser's storage all hold. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { Link } from "../../../../core/link";
import { decodeBytes, encodeBytes } from "../../../../core/link";
import { core } from "../../../../engine/core";
import { attempt, Fault } from "../../../../engine/fault";
import type { Unreadable } from "../../../storage/entry";
import type { Assignment } from "./assignment";
import { storedAssignment } from "./assignment";

const FORMAT = 1;

/** An assignment's JSON has at most this many bytes, so that a link cannot unpack into more than a phone can hold. */
const MOST_BYTES = 16e6;

function jsonOf(assignment: Assignment): Uint8Array {
  return strToU8(JSON.stringify({ format: FORMAT, ...assignment }));
}

export function isTooLarge(assignment: Assignment): boolean {
  return jsonOf(assignment).length > MOST_BYTES;
}

export function pack(assignment: Assignment): string {
  return encodeBytes(deflateSync(jsonOf(assignment)));
}

/** Its boards are not read here. */
export function unpack(packed: string): Assignment | Unreadable {
  try {
    const json = inflateSync(decodeBytes(packed), { out: new Uint8Array(MOST_BYTES) });
    const fields = JSON.parse(strFromU8(json));
    if (fields.format > FORMAT) return "later";
    return fields.format === FORMAT ? v.parse(storedAssignment, fields) : "damaged";
  } catch {
    return "damaged";
  }
}

/** Unpacks an assignment that has come from elsewhere, and reads every board. */
export function unpackWhole(packed: string): Assignment | Unreadable {
  const assignment = unpack(packed);
  if (typeof assignment === "string") return assignment;
  const readAll = (): unknown =>
    assignment.questions.map(({ boards }) => boards.map((board) => core.describe(board)));
  return attempt(readAll) instanceof Fault ? "damaged" : assignment;
}

export function studentLink(assignment: Assignment): Link {
  return { keys: { assignment: pack(assignment) } };
}

/** The assignment in a link that somebody has pasted, if the text is such a link. */
export function assignmentInLink(text: string): Assignment | Unreadable | undefined {
  const packed = /[#&]assignment=([\w-]*)/.exec(text)?.[1];
  return packed === undefined ? undefined : unpackWhole(packed);
}

/** The assignment in the file that was made for a course site. Parsing it runs none of its scripts. */
export function assignmentInFile(text: string): Assignment | Unreadable | undefined {
  return assignmentInLink(new DOMParser().parseFromString(text, "text/html").body.dataset.link ?? "");
}
