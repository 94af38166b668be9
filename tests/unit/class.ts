// A class that does an assignment: right answers, made as a student makes them, and hand-ins. The benchmark uses it too.

import { stateAt, traceFields } from "../../www/src/app/teach/assignments/answers/states";
import { newAssignment } from "../../www/src/app/teach/assignments/format/assignment";
import { handInOf, posedTo } from "../../www/src/app/teach/assignments/format/hand-in";
import { deal } from "../../www/src/app/teach/assignments/setting/dealing";
import { keyOf } from "../../www/src/app/teach/questions/key";
import { spelt } from "../../www/src/app/teach/questions/wording";
import { core } from "../../www/src/engine/core";
import { namesRows } from "../../www/src/features/trace/table";
import { stateKey } from "../../www/src/kinds/grid/state-key";
import { Line } from "../../www/src/kinds/line";
import { control, preset } from "./searches";

export const SOLVE = { kind: "solve" };
export const order = (algorithm, more = {}) => ({ kind: "order", search: { algorithm, ...more }, steps: 1 });
export const trace = (algorithm, more = {}) => ({ ...order(algorithm, more), kind: "table" });

let lastId = 0;

/** `puzzle` is the id of a preset, or puzzle text. */
export async function questionOn(puzzle, ask, recipe = {}) {
  const described = core.describe(puzzle.includes("\n") ? puzzle : preset(puzzle));
  const named = { id: `q${++lastId}`, title: described.board.title, marks: 4 };
  if (ask.kind === "heuristic") return { ...named, ask, boards: [described.text] };
  return { ...named, ...(await deal({ puzzle: described, ask, versions: 1, ...recipe }, control)) };
}

export const assignmentOf = (questions) => ({ ...newAssignment(), title: "Week 3", questions });

/** The moves to each state of a trace. Each is one move from a state that was taken before it. */
function movesToStates(puzzle, rows) {
  const keyAfter = (moves) => stateKey(puzzle.board, new Line(puzzle, moves).after(moves.length).squares);
  const known = new Map([[keyAfter([]), []]]);
  return rows.map(({ position }) => {
    const moves = known.get(stateAt(puzzle.board, position).key);
    for (const move of new Line(puzzle, moves).legalAfter(moves.length)) {
      if (!known.has(keyAfter([...moves, move]))) known.set(keyAfter([...moves, move]), [...moves, move]);
    }
    return spelt(puzzle, moves).join(" ");
  });
}

function searchAnswer(puzzle, ask, { rows, answer }) {
  const { board } = puzzle;
  const path = answer?.status === "solved" ? spelt(puzzle, answer.moves).join(" ") : "";
  const states = namesRows(board)
    ? rows.map(({ position }) => stateAt(board, position).key)
    : movesToStates(puzzle, rows);
  if (ask.kind === "order" && namesRows(board))
    return { kind: "search", order: states.join(", "), rows: [], path };
  const written = (row, field) =>
    field === "frontier"
      ? (row.waiting ?? []).map(({ position, f }) => `${position} (${f})`).join(", ")
      : `${row[field]}`;
  const values = (row) =>
    Object.fromEntries(traceFields(board, ask).map((field) => [field, written(row, field)]));
  return {
    kind: "search",
    order: "",
    rows: rows.map((row, at) => ({ state: states[at], ...values(row) })),
    path,
  };
}

function auditAnswer({ board }, { audit }) {
  const names = (...nodes) => nodes.map((node) => board.nodes[node].name).join(" ");
  const [node] = audit.graph?.overestimates ?? [];
  const [edge] = audit.graph?.inconsistencies ?? [];
  return {
    kind: "audit",
    admissible: {
      holds: !audit.overestimate && node === undefined,
      counterexample: node === undefined ? "" : names(node),
    },
    consistent: {
      holds: !audit.inconsistency && !edge,
      counterexample: edge ? names(edge.from[1], edge.to[1]) : "",
    },
  };
}

export async function rightAnswer({ board, ask }) {
  const puzzle = core.describe(board);
  const key = await keyOf(puzzle, ask, control);
  if (key.kind === "audit") return auditAnswer(puzzle, key);
  if (key.kind !== "solve") return searchAnswer(puzzle, ask, key);
  const { status, moves = [] } = key.answer;
  return { kind: "solve", moves: spelt(puzzle, moves).join(" "), impossible: status === "impossible" };
}

/** An answer that stops a step early, or is wrong about admissibility. */
export function spoilt(answer) {
  const shorter = (text) => text.replace(/(, | → | )[^,→ ]+$|.$/, "");
  if (answer.kind === "solve") return { ...answer, moves: shorter(answer.moves) };
  if (answer.kind === "search")
    return {
      ...answer,
      order: answer.order.split(", ").slice(0, -1).join(", "),
      rows: answer.rows.slice(0, -1),
    };
  return { ...answer, admissible: { ...answer.admissible, holds: !answer.admissible.holds } };
}

/** `answerOf` gets each question as it is posed to this student, and its index. */
export async function handInBy(assignment, student, answerOf = rightAnswer) {
  const answers = new Map();
  for (const [index, question] of assignment.questions.entries())
    answers.set(question.id, await answerOf(posedTo(student.id, question), index));
  return handInOf(assignment, student, (id) => answers.get(id));
}
