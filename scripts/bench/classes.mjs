// Classes to mark: an assignment's link, and a zip of hand-ins as Moodle makes it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { strToU8, zipSync } from "fflate";
import { root } from "../shell.mjs";

/** @typedef {{ link: string, zip: Buffer }} Class */

const ENTRY = `import "./tests/unit/start-engine";
  export * from "./tests/unit/class";
  export { writeHandIn } from "./www/src/app/teach/assignments/format/hand-in";
  export { pack } from "./www/src/app/teach/assignments/format/packing";`;

/** The unit tests' class is TypeScript that imports text files, so it is bundled first. */
async function loadClass() {
  const folder = mkdtempSync(join(tmpdir(), "fewest-class-"));
  const outfile = join(folder, "class.mjs");
  try {
    const stdin = { contents: ENTRY, resolveDir: root };
    await build({
      stdin,
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      loader: { ".css": "text" },
    });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { SOLVE, assignmentOf, handInBy, order, pack, questionOn, rightAnswer, spoilt, trace, writeHandIn } =
  await loadClass();

/** @type {(assignment: object, size: number, answerOf: (student: number, posed: object, question: number) => unknown) => Promise<Class>} */
async function classOf(assignment, size, answerOf) {
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  for (let student = 0; student < size; student += 1) {
    const who = { name: `Student ${student}`, id: `s${2027000 + student}` };
    const handIn = await handInBy(assignment, who, answerOf.bind(undefined, student));
    files[`${who.name}_${student}_assignsubmission_file_/hand-in.json`] = strToU8(writeHandIn(handIn));
  }
  return { link: `#v=1&assignment=${pack(assignment)}`, zip: Buffer.from(zipSync(files)) };
}

/** Six questions with up to 500 versions each. One answer in four is wrong. */
export async function classesWithoutCode(/** @type {number[]} */ sizes) {
  const versions = 500;
  const assignment = assignmentOf([
    await questionOn("aima-eight", SOLVE, { versions, distance: 10 }),
    await questionOn("broom-cupboard", SOLVE, { versions }),
    await questionOn("romania", order("ucs"), { versions }),
    await questionOn("romania", trace("astar", { heuristic: "given" }), { versions }),
    await questionOn("mud", trace("astar", { heuristic: "no-walls" }), { versions }),
    await questionOn("romania", { kind: "audit", heuristic: "given" }, { versions }),
  ]);
  /** @type {Parameters<typeof classOf>[2]} */
  const answerOf = async (student, posed, question) => {
    const right = await rightAnswer(posed);
    return (student + question) % 4 === 0 ? spoilt(right) : right;
  };
  const classes = [];
  for (const size of sizes) classes.push(await classOf(assignment, size, answerOf));
  return classes;
}

/** Six toys on 3x5 have 5,005 states. */
const TOYS = "moves: step\nstart: 11.../11.../11...\ngoal: ...11/...11/...11\n";

/** Each toy's distance to the nearest goal cell. Every student has another weight, of at most 1. */
const nearestGoal = (/** @type {number} */ student) => `def places(grid):
    return [(r, c) for r, row in enumerate(grid) for c, label in enumerate(row) if label == "1"]

def h(state):
    goals = places(state.goal)
    total = sum(min(abs(r - a) + abs(c - b) for a, b in goals) for r, c in places(state.cells))
    return total * ${1 - student / 1000}
`;

/** One question, which every student answers with a different admissible function. */
export async function classWithPython(/** @type {number} */ size) {
  const ask = {
    kind: "heuristic",
    property: "admissible",
    allowsEstimate: false,
    tiers: [{ nodes: 5005, marks: 4 }],
  };
  const assignment = assignmentOf([await questionOn(TOYS, ask)]);
  return classOf(assignment, size, (student) => ({
    kind: "heuristic",
    language: "python",
    source: nearestGoal(student),
  }));
}
