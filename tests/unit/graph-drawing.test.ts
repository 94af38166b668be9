import { describe, expect, test } from "vitest";
import { presets } from "../../www/presets";
import { core } from "../../www/src/engine/core";
import { textOfBoard } from "../../www/src/engine/kinds";
import type { Graph } from "../../www/src/engine/types";
import * as edits from "../../www/src/kinds/graph/draw/edits";
import { drawingOf, SHEET, sheetOf } from "../../www/src/kinds/graph/picture/drawing";
import { distance, overlap, pointOn } from "../../www/src/kinds/graph/picture/shapes";
import { seeded } from "../seeded";

const read = (text: string) => core.describe(text).board as Graph;
/** An edited graph, as the page has it once the engine has checked it. */
const checked = (graph: Graph) => read(textOfBoard(graph));
const edgesOf = ({ edges }: Graph) =>
  edges.map(({ from, to, bothWays }) => `${from}${bothWays ? "-" : ">"}${to}`);
const SMALL = "edges:\nS -> A 1\nA -> G 2\nS -> G 4\nstart: S\ngoal: G\n";

describe("an edit", () => {
  test("that renames a node takes its edges and its role along, and any name stays text", () => {
    const graph = checked(edits.renameNode(edits.renameNode(read(SMALL), "S", "<b>x</b>"), "G", "北 京"));
    expect(edgesOf(graph)).toEqual(["<b>x</b>>A", "A>北 京", "<b>x</b>>北 京"]);
    expect([graph.start, graph.goals]).toEqual(["<b>x</b>", ["北 京"]]);
  });

  test("is refused if it doubles a name or an edge", () => {
    expect(() => checked(edits.renameNode(read(SMALL), "A", "G"))).toThrow();
    expect(() => checked(edits.addEdge(read(SMALL), "S", "A"))).toThrow();
  });

  test("that removes the start leaves a graph with none, and without its edges", () => {
    const graph = checked(edits.removeNode(read(SMALL), "S"));
    expect([graph.start, edgesOf(graph)]).toEqual([undefined, ["A>G"]]);
  });

  test("gives a new edge an arrow unless no other has one", () => {
    const roads = read(SMALL.replaceAll("->", "--").replace("S -- G 4\n", ""));
    expect(edgesOf(edits.addEdge(roads, "G", "S")).at(-1)).toBe("G-S");
    expect(edgesOf(edits.addEdge(read(SMALL), "G", "S")).at(-1)).toBe("G>S");
  });

  test("moves neither the other nodes nor the sheet, even for a node in a corner", () => {
    const before = edits.pinned(edits.setEstimate(read(SMALL), "A", 1000));
    const after = sheetOf(checked(edits.moveNode(before, "S", [-50, -50])));
    expect(after.nodes.map(({ at }) => at)).toEqual([
      before.nodes[0]?.at,
      before.nodes[1]?.at,
      [SHEET.margin, SHEET.margin],
    ]);
    expect(after.frame).toEqual({ x: 0, y: 0, width: SHEET.width, height: SHEET.height });
  });

  test("finds a new name and a free place for each node that is added", () => {
    let graph = edits.FRESH_GRAPH;
    for (let count = 0; count < 26; count++)
      graph = checked(edits.addNode(graph, edits.freshName(graph), edits.freePlace(graph)));
    expect(new Set(graph.nodes.map(({ at }) => `${at}`)).size).toBe(28);
  });
});

/** A graph with no places, and with opposite edges, fractions and h. */
function seededGraph(seed: number, size: number, edgeCount: number, prefix: string): Graph {
  const { below } = seeded(seed);
  const names = Array.from({ length: size }, (_, node) => `${prefix}${node}`);
  const edges = new Set(names.slice(1).map((name, node) => `${names[below(node + 1)]} -> ${name}`));
  while (edges.size < edgeCount) {
    const from = below(size);
    edges.add(`${names[from]} -> ${names[(from + 1 + below(size - 1)) % size]}`);
  }
  const lines = [...edges].map((edge) => `${edge} ${(1 + below(40)) / 2}`).join("\n");
  const estimates = names.map((name) => `${name}=${below(30)}`).join(", ");
  return read(`edges:\n${lines}\nstart: ${names[0]}\ngoal: ${names.at(-1)}\nh: ${estimates}\n`);
}

/** How many pairs of nodes and labels overlap, as the graph is shown and as it is edited. */
function overlaps(graph: Graph): number {
  return [drawingOf(graph), sheetOf(graph)].flatMap(({ boxes, nodes, isDense }) => {
    const shown = isDense ? boxes.slice(0, nodes.length) : boxes;
    return shown.flatMap((box, index) => shown.slice(0, index).filter((other) => overlap(box, other)));
  }).length;
}

describe("no label lies over another, or over a node", () => {
  test("in the presets", () => {
    const graphs = presets
      .map(({ puzzle }) => puzzle)
      .filter((puzzle) => /^edges:/m.test(puzzle))
      .map(read);
    expect(graphs.length).toBeGreaterThanOrEqual(4);
    expect(graphs.filter(overlaps).map(({ title }) => title)).toEqual([]);
  });

  test.each(["different-orders", "inconsistent", "greedy-fails", "any"] as const)(
    "in exam graphs: %s",
    (lesson) => {
      for (let seed = 1; seed <= 15; seed++)
        expect(overlaps(checked(core.examGraph({ lesson, tied: "either", seed }))), `seed ${seed}`).toBe(0);
    },
  );

  test.each([
    [6, 10, "N"],
    [10, 20, "N"],
    [12, 18, "Township"],
    [20, 30, "城市"],
    [40, 55, "N"],
  ])("in seeded graphs of %i nodes and %i edges", (size, edgeCount, prefix) => {
    const seeds = Array.from({ length: 10 }, (_, seed) => seed + 1);
    expect(seeds.filter((seed) => overlaps(seededGraph(seed, size, edgeCount, prefix)))).toEqual([]);
  });

  test("at the limit, where only the names are shown", () => {
    expect(overlaps(seededGraph(1, 200, 2000, "N"))).toBe(0);
  });
});

describe("the gallery's graphs", () => {
  const graphs = presets.filter(({ puzzle }) => /^edges:/m.test(puzzle));

  test.each(graphs)("$id can be read on a phone", ({ puzzle }) => {
    const graph = read(puzzle);
    const { frame, nameType, labelType } = drawingOf(graph);
    // This is the room for a board in Play, at 360x740.
    const scale = Math.min(336 / frame.width, 290 / frame.height);
    expect(scale * (graph.costs ? Math.min(nameType, labelType) : nameType)).toBeGreaterThanOrEqual(9);
  });

  test.each(graphs)("$id has fewer crossings than edges", ({ puzzle }) => {
    const lines = drawingOf(read(puzzle)).curves.map((curve) => [curve[0], curve[3]] as const);
    const side = ([from, to], [x, y]) =>
      Math.sign((to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]));
    const parts = (line, [from, to]) => side(line, from) !== side(line, to);
    const crossings = lines.flatMap((one, index) =>
      lines.slice(0, index).filter((other) => parts(one, other) && parts(other, one)),
    );
    expect(crossings.length).toBeLessThan(lines.length);
  });
});

test("two opposite edges bow apart", () => {
  const { curves, labelType } = drawingOf(read("edges:\nS -> G 1\nG -> S 2\nstart: S\ngoal: G\n"));
  const [there = [0, 0] as const, back = there] = curves.map((curve) => pointOn(curve, 0.5));
  expect(distance(there, back)).toBeGreaterThan(labelType);
});
