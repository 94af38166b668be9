// Solves David W. Skinner's 155 Microban levels natively, against the crate `soukoban`.
//
// Each level has 2 s with a new `Solver`, parsing included, and then 2 s with `soukoban`. The times are
// totals over the levels that both prove. The peer is in benches/soukoban/, and runs the crate's A* with
// `MoveOptimal`.
//
// FEWEST_MICROBAN names the file of levels, and the row is skipped without it. Each line is a JSON object
// that holds `puzzle` and, if it is known, `length`.

import assert from "node:assert/strict";
import { output, stop } from "../../shell.mjs";
import { atLeast, time } from "../figures.mjs";
import { provedLengths, readLevels } from "../levels.mjs";
import { native } from "../native.mjs";

export const title = "Microban's Sokoban levels, native, 2 s each, against the crate soukoban";
const SECONDS = "2";
const PEER =
  "cargo run --quiet --release --locked --manifest-path benches/soukoban/Cargo.toml --target-dir target/soukoban";

/** @type {(puzzles: string[]) => { length: number | null, milliseconds: number }[]} */
function solveByPeer(puzzles) {
  const input = JSON.stringify(puzzles.map((puzzle) => puzzle.split("level:\n")[1]));
  const printed = output([...PEER.split(" "), SECONDS], { input, stdio: ["pipe", "pipe", "inherit"] });
  return JSON.parse(printed ?? stop(`Failed: ${PEER}`));
}

export default async function measure() {
  const levels = readLevels("FEWEST_MICROBAN", "microban.jsonl");
  if (levels.length === 0) return [];
  const puzzles = levels.map(({ puzzle }) => puzzle);
  const solves = native("fresh-solvers", puzzles, [SECONDS]);
  const lengths = provedLengths(solves, levels);
  const peers = solveByPeer(puzzles);

  let both = 0;
  let ours = 0;
  let theirs = 0;
  for (const [index, peer] of peers.entries()) {
    const length = lengths[index];
    if (length === undefined || peer.length === null) continue;
    assert.ok(length <= peer.length, puzzles[index]);
    both += 1;
    ours += solves[index]?.milliseconds ?? Number.NaN;
    theirs += peer.milliseconds;
  }
  const proved = lengths.filter((length) => length !== undefined).length;
  const provedByPeer = peers.filter(({ length }) => length !== null).length;
  return [
    atLeast(proved, 150, " proved", `of ${levels.length}; soukoban: ${provedByPeer}`),
    atLeast(
      theirs / ours,
      10,
      "x faster",
      `the ${both} that both prove: ${time(ours)}; soukoban: ${time(theirs)}`,
    ),
  ];
}
