// The stored format, which every later release must open. docs/storage.md describes it.

import { core } from "../../engine/core";
import { faultOf } from "../../engine/fault";

const FORMAT = 1;

export type Entry =
  | { readonly kind: "board"; readonly text: string }
  | { readonly kind: "puzzle"; readonly text: string; readonly saved: number }
  | { readonly kind: "best"; readonly text: string; readonly moves: number }
  | { readonly kind: "lang" | "theme"; readonly value: string };

export type Unreadable = "damaged" | "later";

/** Canonical text has its title, if any, on the first line. */
export function untitled(canonical: string): string {
  return canonical.replace(/^title: [^\n]*\n/, "");
}

/** A score is part of its name, so two tabs that finish at once cannot replace the lower with the higher. */
export function nameOf(entry: Entry): string {
  if (entry.kind === "puzzle") return `puzzle:${entry.text}`;
  return entry.kind === "best" ? `best:${entry.moves}:${untitled(entry.text)}` : entry.kind;
}

export function encode(entry: Entry): string {
  return JSON.stringify({ format: FORMAT, ...entry });
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

export function decode(stored: string): Entry | Unreadable {
  try {
    const { format, kind, text, saved, moves, value }: Record<string, unknown> = JSON.parse(stored);
    if (format !== FORMAT) return isCount(format) && format > FORMAT ? "later" : "damaged";
    if ((kind === "lang" || kind === "theme") && typeof value === "string") return { kind, value };
    if (typeof text !== "string") return "damaged";
    if (kind === "board") return core.read(text).puzzles.length > 0 ? { kind, text } : "damaged";
    core.describe(text);
    if (kind === "puzzle" && isCount(saved)) return { kind, text, saved };
    return kind === "best" && isCount(moves) ? { kind, text, moves } : "damaged";
  } catch (error) {
    // Without the engine nothing can be judged, and sound data must not be called damaged.
    if (["no-wasm", "no-simd"].includes(faultOf(error).code)) throw error;
    return "damaged";
  }
}
