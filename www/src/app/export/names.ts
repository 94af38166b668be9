/** The names of files. Letters, digits and hyphens alone are safe on every system, and in LaTeX. */

const LONGEST_TITLE = 50;

/** "romania-astar". A puzzle with no title goes by the name of the app. */
export function stemOf(title: string, subject: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? ["fewest"];
  return `${[...words.join("-")].slice(0, LONGEST_TITLE).join("")}-${subject}`;
}

/** "romania-astar-step-04". Steps get as many digits as the `last` of their series, so that their files sort in order. */
export function atStep(stem: string, step: number | undefined, last = 0): string {
  return step === undefined ? stem : `${stem}-step-${`${step}`.padStart(`${last}`.length, "0")}`;
}

/** "romania-astar-steps-0-6". */
export function overSteps(stem: string, steps: readonly number[]): string {
  return steps.length > 1 ? `${stem}-steps-${steps[0]}-${steps.at(-1)}` : atStep(stem, steps[0]);
}
