// The versions of a question, and how an assignment is kept and sent.

import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { Records } from "../../www/src/app/storage/records";
import { Desk } from "../../www/src/app/teach/assignments/doing/desk";
import {
  assignmentInLink,
  pack,
  studentLink,
  unpack,
  unpackWhole,
} from "../../www/src/app/teach/assignments/format/packing";
import { boardFor, isId, tidyId } from "../../www/src/app/teach/assignments/format/student";
import { SavedAssignments } from "../../www/src/app/teach/assignments/setting/saved";
import { encodeBytes, writeLink } from "../../www/src/core/link";
import { run } from "../../www/src/engine/client";
import { tableOf } from "../../www/src/features/trace/rows";
import { assignmentOf, handInBy, order, questionOn, SOLVE } from "./class";
import { FakeStorage } from "./fake-storage";
import { control, stepping } from "./searches";

const SMALL = stepping("1../...", "..1/...");
const ADA = { name: "Ada", id: "S1" };
const solved = (moves) => ({ kind: "solve", moves, impossible: false });

test("500 versions differ, and are equally far from their goals", async () => {
  const { boards } = await questionOn("moving-toys", SOLVE, { distance: 5, versions: 500 });
  expect(new Set(boards).size).toBe(500);
  for (const puzzle of boards)
    expect((await run("solve", { puzzle, options: { algorithm: "bfs" } })).cost).toBe(5);
});

test.each([
  ["mud", order("astar", { heuristic: "no-walls" })],
  ["romania", order("dfs")],
  ["aima-eight", order("astar", { heuristic: "manhattan" }), 4],
])("the versions of a search on %s take about as many steps", async (id, asked, distance?) => {
  const { boards, ask } = await questionOn(id, asked, { versions: 30, distance });
  const lengths = [];
  for (const text of boards) lengths.push((await tableOf(text, ask.search, ask.steps, control)).rows.length);
  expect(boards.length).toBeGreaterThan(10);
  for (const length of lengths)
    expect(Math.abs(length - lengths[0])).toBeLessThanOrEqual(Math.max(lengths[0] / 10, 1));
});

test.each([
  ["question-sampled", "fifteen-spiral", { kind: "audit", heuristic: "manhattan" }],
  ["question-solved", stepping("1.", "1."), SOLVE],
  ["nothing-to-search", stepping("1#.", ".#1"), order("bfs")],
])("a question that could not be marked is refused: %s", async (code, puzzle, ask) => {
  await expect(questionOn(puzzle, ask)).rejects.toThrow(code);
});

test("IDs in sequence spread over the versions, whatever their case", () => {
  const question = { id: "1-2", boards: Array.from({ length: 500 }, (_, index) => `${index}`) };
  const picked = Array.from({ length: 500 }, (_, index) => boardFor(question, `s${2027000 + index}`));
  // 500 independent draws give 316 on average.
  expect(new Set(picked).size).toBeGreaterThan(280);
  expect(boardFor(question, "S2027000")).toBe(picked[0]);
});

test.each([
  [" ２０２７ 001\u200b", "2027001", true],
  ["ada@example.org", "ada@example.org", true],
  ["=1+1", "=1+1", false],
  ["-1", "-1", false],
  ["a;=1", "a;=1", false],
  [" ", "", false],
])("the ID %j", (typed, id, isSound) => {
  expect([tidyId(typed), isId(id)]).toEqual([id, isSound]);
});

test("a link gives its assignment back, and one that is cut anywhere is damaged", async () => {
  const assignment = {
    ...assignmentOf([await questionOn(SMALL, SOLVE, { versions: 3 })]),
    instructions: "作业 <b>",
  };
  expect(assignmentInLink(`See https://example.org/${writeLink(studentLink(assignment))}.`)).toEqual(
    assignment,
  );
  const packed = pack(assignment);
  for (let length = 0; length < packed.length - 2; length += 7)
    expect(unpack(packed.slice(0, length))).toBe("damaged");
});

test("a later format, a board that is no puzzle and a link that unpacks without end are told apart", async () => {
  const packed = (text) => encodeBytes(deflateSync(strToU8(text)));
  const question = await questionOn(SMALL, SOLVE);
  expect(unpack(packed('{"format":2}'))).toBe("later");
  expect(unpackWhole(pack(assignmentOf([{ ...question, boards: [SMALL, "?!"] }])))).toBe("damaged");
  expect(unpack(packed(JSON.stringify({ format: 1, ...assignmentOf([]), title: "x".repeat(17e6) })))).toBe(
    "damaged",
  );
});

test("a saved assignment outlasts the page, and an older copy never writes over it", async () => {
  const storage = new FakeStorage();
  const reopened = () => new SavedAssignments(new Records(() => storage));
  const first = assignmentOf([await questionOn(SMALL, SOLVE)]);
  const key = reopened().add(first);
  expect(reopened().add(unpack(pack(first)))).toBe(key);
  reopened().put(key, { ...first, title: "Edited" });
  expect(reopened().add(first)).not.toBe(key);
  expect(reopened().begin()).toBe(reopened().begin());
  expect(
    reopened()
      .listed.map(({ assignment }) => assignment.title)
      .sort(),
  ).toEqual(["Edited", "Week 3"]);
});

test("answers belong to an ID, outlast the page, and are erased only for that student", () => {
  const storage = new FakeStorage();
  const desk = () => new Desk(new Records(() => storage), "a");
  desk().signIn(ADA);
  desk().write("q", solved("RR"));
  desk().signIn({ name: "Bo", id: "s2" });
  expect(desk().answerTo("q")).toBeUndefined();
  desk().write("q", solved("D"));
  desk().clear();
  expect([desk().student, storage.length]).toEqual([undefined, 1]);
  desk().signIn({ name: "Ada L.", id: "s1" });
  expect(desk().answerTo("q")).toEqual(solved("RR"));
});

test("a hand-in from another device fills only what is unanswered", async () => {
  const assignment = assignmentOf([await questionOn(SMALL, SOLVE), await questionOn(SMALL, SOLVE)]);
  const [first, second] = assignment.questions.map(({ id }) => id);
  const storage = new FakeStorage();
  const desk = new Desk(new Records(() => storage), assignment.id);
  desk.signIn(ADA);
  desk.write(first, solved("D"));
  desk.takeUp(await handInBy(assignment, ADA));
  expect([desk.answerTo(first), desk.answerTo(second)]).toEqual([solved("D"), solved("RR")]);
});
