/** A new seed for the engine, which takes 32 bits. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** For samples that must be the same for a whole class. */
export const SHARED_SEED = 1;
