type Region = (dot: number) => boolean;

/**
 * The fewest dots, outside both regions, whose removal parts the regions. By Menger's theorem that is the
 * greatest flow between them, where each dot is split into a way in and a way out that carries one unit.
 * `edges` holds two dots for each edge.
 */
export function fewestToCut(count: number, edges: Uint32Array, isSource: Region, isSink: Region): number {
  const wayIn = (dot: number) => 2 * dot;
  const wayOut = (dot: number) => 2 * dot + 1;
  const [source, sink] = [2 * count, 2 * count + 1];
  const room = Array.from({ length: sink + 1 }, () => new Map<number, number>());
  const widen = (from: number, to: number, by: number) => room[from].set(to, (room[from].get(to) ?? 0) + by);

  for (let dot = 0; dot < count; dot++) {
    widen(wayIn(dot), wayOut(dot), 1);
    if (isSource(dot)) widen(source, wayOut(dot), Infinity);
    if (isSink(dot)) widen(wayIn(dot), sink, Infinity);
  }
  for (let at = 0; at < edges.length; at += 2) {
    widen(wayOut(edges[at]), wayIn(edges[at + 1]), Infinity);
    widen(wayOut(edges[at + 1]), wayIn(edges[at]), Infinity);
  }

  for (let flow = 0; flow <= count; flow++) {
    // A map's iterator reaches what is added on the way, so this is a breadth-first search.
    const parents = new Map([[source, source]]);
    for (const from of parents.keys())
      for (const [to, left] of room[from]) if (left > 0 && !parents.has(to)) parents.set(to, from);
    if (!parents.has(sink)) return flow;
    for (let to = sink; to !== source; to = parents.get(to)) {
      widen(parents.get(to), to, -1);
      widen(to, parents.get(to), 1);
    }
  }
  throw new Error("The regions touch, so no dots part them.");
}
