// @vitest-environment jsdom
// From the files that a teacher drops in to the marks of a class.

import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import type { Assignment } from "../../www/src/app/teach/assignments/format/assignment";
import { type HandIn, readHandIn, writeHandIn } from "../../www/src/app/teach/assignments/format/hand-in";
import { assignmentInLink } from "../../www/src/app/teach/assignments/format/packing";
import { markClass, showsOtherBoard } from "../../www/src/app/teach/assignments/marking/class";
import { commonestOf } from "../../www/src/app/teach/assignments/marking/commonest";
import { readFiles, ZIP_LIMITS } from "../../www/src/app/teach/assignments/marking/files";
import { gradebook } from "../../www/src/app/teach/assignments/marking/gradebook";
import { Marker } from "../../www/src/app/teach/assignments/marking/marker";
import { pileOf } from "../../www/src/app/teach/assignments/marking/pile";
import { readText } from "../../www/src/ui/files";
import { assignmentOf, handInBy, order, questionOn, rightAnswer, SOLVE, spoilt } from "./class";
import { control } from "./searches";

let assignment: Assignment;
let ada: HandIn;

beforeAll(async () => {
  assignment = assignmentOf([
    await questionOn("moving-toys", SOLVE, { distance: 4, versions: 200 }),
    await questionOn("romania", order("ucs"), { versions: 20 }),
  ]);
  ada = await handInBy(assignment, { name: "Ada", id: "s1" });
});

const bytesOf = (content) => new Uint8Array(typeof content === "string" ? strToU8(content) : content);
const zip = (files, options = {}) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])),
    options,
  );
const read = (files) =>
  readFiles(
    Object.entries(files).map(([name, content]) => new File([content], name)),
    control.signal,
  );
const found = async (files) =>
  (await read(files)).map(({ path, content }) => [path, content.student?.id ?? content]);
const scriptsOf = (...handIns) => handIns.map((handIn, index) => ({ path: `${index}.json`, handIn }));
const marksOf = (set, ...handIns) =>
  markClass(new Marker(), set, scriptsOf(...handIns), { control, report() {} });

test("a hand-in reads the same however an editor has saved it", async () => {
  const text = writeHandIn(ada);
  const saved = {
    crlf: text.replaceAll("\n", "\r\n"),
    marked: `\ufeff${text}`,
    wide: Buffer.from(`\ufeff${text}`, "utf16le"),
    squeezed: JSON.stringify(JSON.parse(text)),
  };
  for (const { content } of await read(saved)) expect(content).toEqual(JSON.parse(JSON.stringify(ada)));
});

test("every file of a course site's zip is read or has its reason", async () => {
  const text = writeHandIn(ada);
  const moodle = zip({
    "Ada_11_assignsubmission_file_/": "",
    "Ada_11_assignsubmission_file_/week-3.json": text,
    "__MACOSX/._week-3.json": "x",
    "bo_late_12_99_week-3.json": text.slice(0, 200),
    "cy_13_98_essay.docx": "PK",
    "di_14_97_mine.zip": zip({ "week-3.json": text, "deeper.zip": zip({ "week-3.json": text }) }),
    "ed_15_96_week-3.json": text.replace('"format": 1', '"format": 2'),
    "fay_16_95_film.mp4": new Uint8Array(2e6),
    "gus_17_94_week-3.json": text.replace('"s1"', '"=1+1"'),
  });
  expect(await found({ "all.zip": moodle, "cut.zip": moodle.slice(0, 300), "none.zip": zip({}) })).toEqual([
    ["all.zip/Ada_11_assignsubmission_file_/week-3.json", "s1"],
    ["all.zip/bo_late_12_99_week-3.json", "damaged"],
    ["all.zip/cy_13_98_essay.docx", "foreign"],
    ["all.zip/di_14_97_mine.zip/week-3.json", "s1"],
    ["all.zip/di_14_97_mine.zip/deeper.zip", "foreign"],
    ["all.zip/ed_15_96_week-3.json", "later"],
    ["all.zip/fay_16_95_film.mp4", "too-large"],
    ["all.zip/gus_17_94_week-3.json", "damaged"],
    ["cut.zip", "zip-damaged"],
    ["none.zip", "zip-empty"],
  ]);
});

test("a file that cannot be unpacked costs no other", async () => {
  const text = writeHandIn(ada);
  const bytes = zip({ a: text, b: text, c: text });
  // The first file's data follows a header of 30 bytes and its name. No block of deflate begins so.
  bytes[31] = 0xff;
  expect(await found({ "x.zip": bytes })).toEqual([
    ["x.zip/a", "damaged"],
    ["x.zip/b", "s1"],
    ["x.zip/c", "s1"],
  ]);
});

test("a zip past a limit is refused by its directory alone", async () => {
  const many = (count) =>
    zip(Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}`, "x"])), { level: 0 });
  const swollen = many(201);
  const view = new DataView(swollen.buffer);
  for (let at = 0; at < swollen.length - 28; at++)
    if (view.getUint32(at, true) === 0x02014b50) view.setUint32(at + 24, 1e6, true);
  expect(await found({ "many.zip": many(ZIP_LIMITS.files + 1), "swollen.zip": swollen })).toEqual([
    ["many.zip", "zip-too-many"],
    ["swollen.zip", "zip-too-large"],
  ]);
});

test("of one student's hand-ins the latest is marked, unless the teacher prefers another", () => {
  const later = { ...ada, student: { name: "Ada", id: "S1" }, saved: "2099-01-01T00:00:00Z", questions: [] };
  const received = [ada, later, { ...later }, { ...ada, assignment: "other" }].map((content, index) => ({
    path: `${index}`,
    content,
  }));
  const sorted = (preferred) => {
    const { scripts, setAside } = pileOf(received, assignment.id, preferred);
    return [...scripts.map(({ path }) => path), ...setAside.map(({ path, is }) => `${path} ${is}`)];
  };
  expect(sorted([])).toEqual(["1", "3 other-assignment", "2 copy", "0 superseded"]);
  expect(sorted([later, ada])).toEqual(["0", "3 other-assignment", "1 superseded", "2 superseded"]);
});

test("no board, ask or score in a hand-in is believed", async () => {
  const easy = {
    board: "moves: step\nstart:\n1.\ngoal:\n.1\n",
    ask: SOLVE,
    marks: 100,
    score: 100,
    answer: { kind: "solve", moves: "R", impossible: false },
  };
  const forged = readHandIn(
    writeHandIn({ ...ada, total: 100, questions: ada.questions.map((one) => ({ ...one, ...easy })) }),
  );
  const copied = { ...ada, student: { name: "Bo", id: "s2" } };
  const [honest, ...others] = await marksOf(assignment, ada, forged, copied);
  expect([honest.total, others[0].total]).toEqual([8, 0]);
  expect([honest, ...others].map((script) => showsOtherBoard(script, script.answers[0]))).toEqual([
    false,
    true,
    true,
  ]);
});

test("marks follow the teacher's edits, and a question that came later is told apart from a blank", async () => {
  const [first, second] = assignment.questions;
  const edited = { ...assignment, questions: [second, { ...first, marks: 10 }, { ...first, id: "new" }] };
  const [{ answers }] = await marksOf(edited, ada);
  expect(answers.map(({ marks, mistake }) => [marks, mistake?.is])).toEqual([
    [4, undefined],
    [10, undefined],
    [0, "not-set"],
  ]);
});

test("the commonest mistake is found across different boards", async () => {
  const ways = [
    rightAnswer,
    ...Array(3).fill(async (posed) => spoilt(await rightAnswer(posed))),
    () => ({ kind: "solve", moves: "", impossible: true }),
    ...Array(4).fill(() => undefined),
  ];
  const handIns = await Promise.all(
    ways.map((way, index) => handInBy(assignment, { name: "", id: `s${index}` }, way)),
  );
  const commonest = commonestOf((await marksOf(assignment, ...handIns)).map(({ answers }) => answers[0]));
  expect(commonest).toMatchObject({ count: 3, answered: 5, example: { mistake: { is: "unfinished" } } });
});

test("in the gradebook a name stays text, and an ID is as the course has it", async () => {
  const marked = await marksOf(assignment, { ...ada, student: { name: '=HYPERLINK("x")', id: "s1" } });
  expect((await readText(gradebook(assignment, marked, "en"))).split("\r\n")).toEqual([
    '"Student ID","Name","Total","Out of","Q1","Q2","File"',
    `"s1","'=HYPERLINK(""x"")",8,8,4,4,"'0.json"`,
    "",
  ]);
});

test("an assignment and hand-ins of format 1 get the marks that they always have", async () => {
  const { link, handIns } = JSON.parse(readFileSync("tests/fixtures/assignment-1.json", "utf8"));
  const marked = await marksOf(assignmentInLink(link), ...handIns.map(readHandIn));
  expect(marked.map(({ answers }) => answers.map(({ marks }) => marks))).toEqual([
    [4, 4, 4, 4, 4, 4, 4],
    [0, 0, 3.2, 3.33, 3, 3, 2],
    [4, 0, 4, 3.33, 4, 3, 4],
  ]);
});
