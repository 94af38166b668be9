/** A new seed for the engine, which takes 32 bits. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
