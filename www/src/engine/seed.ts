/** A new seed for the engine, which takes 32 bits. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** For samples that must be the same for a whole class. */
export const SHARED_SEED = 1;

/** An id that no other tab or visit will come up with. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
