// The stored formats, which every later release must open. docs/storage.md describes them.

import * as v from "valibot";
import { textOf, untitled } from "../../core/deck";
import type { Draft, Progress } from "../../core/state";
import { storedCount } from "../../core/stored";
import type { Language } from "../../engine/code";
import { LANGUAGES } from "../../engine/code";
import { core } from "../../engine/core";
import { Fault } from "../../engine/fault";
import { storedProgress } from "../../features/stored";
import type { StudentAnswer } from "../teach/assignments/format/answer";
import { storedAnswer } from "../teach/assignments/format/answer";
import { replayProgress } from "./replay";
import type { StoredBoard, StoredWork } from "./work";
import { storedDraft } from "./work-schema";

export type Entry =
  | StoredBoard
  | StoredWork
  | {
      readonly kind: "document";
      readonly id: string;
      readonly changed: number;
      readonly boards: readonly string[];
      readonly draft?: Draft | undefined;
    }
  | { readonly kind: "progress"; readonly board: string; readonly progress: Progress }
  | { readonly kind: "puzzle"; readonly text: string; readonly saved: number }
  | {
      readonly kind: "deck";
      readonly title: string;
      readonly boards: readonly string[];
      readonly saved: number;
    }
  | {
      readonly kind: "assignment";
      readonly key: string;
      readonly changed: number;
      readonly title: string;
      readonly instructions: string;
      readonly packed: string;
    }
  | {
      readonly kind: "student";
      readonly assignment: string;
      readonly name: string;
      readonly id: string;
      readonly isDownloaded: boolean;
    }
  | {
      readonly kind: "answer";
      readonly assignment: string;
      readonly student: string;
      readonly question: string;
      readonly answer: StudentAnswer;
    }
  | { readonly kind: "best"; readonly text: string; readonly moves: number }
  | { readonly kind: "function"; readonly value: string; readonly language: Language }
  | { readonly kind: "lang" | "theme" | "published"; readonly value: string };

export type Unreadable = "damaged" | "later";

const LATEST_FORMAT = 3;

/** The first format that had each kind. A record that claims an earlier one is damaged. */
const FIRST_FORMATS: Record<Entry["kind"], number> = {
  board: 1,
  puzzle: 1,
  best: 1,
  lang: 1,
  theme: 1,
  work: 2,
  deck: 2,
  published: 2,
  function: 2,
  document: 3,
  progress: 3,
  assignment: 3,
  student: 3,
  answer: 3,
};

/** A score is part of its name, so two tabs that finish at once cannot replace the lower with the higher. */
export function nameOf(entry: Entry): string {
  if (entry.kind === "document") return `document:${entry.id}`;
  if (entry.kind === "progress") return `progress:${entry.board}`;
  if (entry.kind === "assignment") return `assignment:${entry.key}`;
  if (entry.kind === "student") return `student:${entry.assignment}`;
  if (entry.kind === "answer") return answerName(entry.assignment, entry.student, entry.question);
  if (entry.kind === "puzzle") return `puzzle:${entry.text}`;
  if (entry.kind === "deck") return `deck:${entry.title}\n${textOf(entry.boards)}`;
  return entry.kind === "best" ? `best:${entry.moves}:${untitled(entry.text)}` : entry.kind;
}

export function answerName(assignment: string, student: string, question: string): string {
  return `answer:${assignment}:${question}:${student}`;
}

export function encode(entry: Entry): string {
  return JSON.stringify({ format: LATEST_FORMAT, ...entry });
}

const DOCUMENT = v.pipe(
  v.object({
    id: v.string(),
    changed: storedCount,
    boards: v.array(v.string()),
    draft: v.optional(storedDraft),
  }),
  v.check(
    ({ boards, draft }) =>
      (draft?.first ?? 0) < boards.length && boards.every((board) => core.describe(board)),
  ),
);

const PROGRESS = v.object({ board: v.string(), progress: storedProgress });

/** What is packed is looked into only when it is listed, since that is costly. */
const ASSIGNMENT = v.object({
  key: v.string(),
  changed: storedCount,
  title: v.string(),
  instructions: v.string(),
  packed: v.string(),
});

const STUDENT = v.object({
  assignment: v.string(),
  name: v.string(),
  id: v.string(),
  isDownloaded: v.boolean(),
});

const ANSWER = v.object({
  assignment: v.string(),
  student: v.string(),
  question: v.string(),
  answer: storedAnswer,
});

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isKind(value: unknown): value is Entry["kind"] {
  return isText(value) && Object.hasOwn(FIRST_FORMATS, value);
}

/** Gives nothing, or throws, if the fields are not those of the kind. */
function entryOf(kind: Entry["kind"], format: number, fields: Record<string, unknown>): Entry | undefined {
  const { text, title, boards, saved, moves, value } = fields;
  switch (kind) {
    case "lang":
    case "theme":
    case "published":
      return isText(value) ? { kind, value } : undefined;
    case "function": {
      const language = LANGUAGES.find((known) => known === (fields.language ?? "javascript"));
      return isText(value) && language ? { kind, value, language } : undefined;
    }
    case "work":
      return isText(text) ? { kind, format, text } : undefined;
    case "document":
      return { kind, ...v.parse(DOCUMENT, fields) };
    case "assignment":
      return { kind, ...v.parse(ASSIGNMENT, fields) };
    case "student":
      return { kind, ...v.parse(STUDENT, fields) };
    case "answer":
      return { kind, ...v.parse(ANSWER, fields) };
    case "progress": {
      const { board, progress } = v.parse(PROGRESS, fields);
      replayProgress(board, progress);
      return { kind, board, progress };
    }
    case "board":
      return isText(text) && core.read(text).puzzles.length > 0 ? { kind, text } : undefined;
    case "puzzle":
      return isText(text) && isCount(saved) && core.describe(text) ? { kind, text, saved } : undefined;
    case "best":
      return isText(text) && isCount(moves) && core.describe(text) ? { kind, text, moves } : undefined;
    case "deck":
      if (!(isText(title) && isCount(saved) && Array.isArray(boards) && boards.every(isText)))
        return undefined;
      return { kind, title, boards: core.read(textOf(boards)).puzzles, saved };
  }
}

/** The text of a `work` record is not looked into here, since that is costly. */
export function decode(stored: string): Entry | Unreadable {
  try {
    const { format, kind, ...fields }: Record<string, unknown> = JSON.parse(stored);
    if (!isCount(format)) return "damaged";
    if (format > LATEST_FORMAT) return "later";
    if (!isKind(kind)) return format > 1 ? "later" : "damaged";
    if (format < FIRST_FORMATS[kind]) return "damaged";
    return entryOf(kind, format, fields) ?? "damaged";
  } catch (error) {
    // Without the engine nothing can be judged, and sound data must not be called damaged.
    if (error instanceof Fault && ["no-wasm", "no-simd"].includes(error.detail.code)) throw error;
    return "damaged";
  }
}
