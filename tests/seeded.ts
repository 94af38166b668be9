/** Whole numbers below a bound, and items of a list, the same for the same seed. */
export function seeded(seed: number) {
  let state = seed * 7919 + 1;
  const below = (bound: number) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length || 1)] };
}
