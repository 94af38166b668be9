/** The b for which a uniform tree of this depth has this many nodes below its root: b + b² + … + b^depth. */
export function effectiveBranching(generated: number, depth: number): number {
  const nodesOf = (branching: number): number => {
    let nodes = 0;
    for (let level = 0; level < depth && nodes <= generated; level++) nodes = (nodes + 1) * branching;
    return nodes;
  };
  let low = 0;
  let high = generated;
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (nodesOf(middle) < generated) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
