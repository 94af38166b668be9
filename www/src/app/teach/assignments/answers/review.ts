import type { TemplateResult } from "lit";
import { html } from "lit";
import type { Explained } from "../marking/explanation";

/** An answer as it was given and, once it has been marked, with its first mistake and the right answer. */

/** An answer that may not have been marked. */
export type Reviewed = Pick<Explained, "posed" | "puzzle" | "answer"> & Partial<Explained>;

/** Lets the reader step through a solution. Without it the picture stays at the first mistake. */
export interface Stepping {
  readonly step: number | undefined;
  seek(step: number): void;
}

export interface ReviewParts {
  readonly picture: unknown;
  readonly body: unknown;
}

export function labelled(label: string, content: unknown): TemplateResult {
  return html`<p class="review-line"><strong>${label}</strong> <span>${content}</span></p>`;
}

/** Words with one of them picked out. */
export function withMistake(words: readonly string[], at: number | undefined, separator: string): unknown[] {
  return words.map(
    (word, index) => html`${index > 0 ? separator : ""}${index === at ? html`<mark>${word}</mark>` : word}`,
  );
}
