/** How much memory the engine may use, in megabytes. */

interface MemoryLimits {
  /** The limit of one piece of work, unless that work sets its own. */
  readonly job: number;
  /** The limit that the searches of a race share. */
  readonly race: number;
}

const COMPUTER: MemoryLimits = { job: 512, race: 1024 };
/** A phone closes a tab that takes a few hundred megabytes, without a word, and the reader's place goes with it. */
const PHONE: MemoryLimits = { job: 160, race: 240 };

/** A browser does not say how much memory it has, so a device with only a touch screen is taken for a phone. */
export function memoryLimits(): MemoryLimits {
  const isPhone =
    typeof matchMedia === "function" && matchMedia("(hover: none) and (pointer: coarse)").matches;
  return isPhone ? PHONE : COMPUTER;
}
