import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readLessons } from "../../scripts/build/lessons.mjs";
import { lessonSlides } from "../../www/src/app/lessons/deck";

const fence = (words: string) => `\`\`\`${words}\n\`\`\``;

/** A lesson with these blocks of Markdown after its summary. */
function read(...blocks: string[]) {
  const parent = mkdtempSync(join(tmpdir(), "fewest-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const files = {
    "en.md": ["# Title", "Summary.", ...blocks].join("\n\n"),
    "facts.json": "{}",
    "board.txt": "start: 1.\ngoal: .1\n",
  };
  const folder = join(parent, "1-track", "1-sample");
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return readLessons(parent)[0].texts.en;
}

const lessonOf = (...blocks: string[]) => read(fence("figure=state step=7"), ...blocks);

/** For each press between the opening and the closing: the line, what is on show, and its stop. */
function presses(...blocks: string[]) {
  return lessonSlides(lessonOf(...blocks))
    .slice(1, -1)
    .map(({ line, exhibit, stop }) => {
      const shown = exhibit?.boards?.map(({ keys }) => keys.figure).join("+") ?? exhibit?.kind;
      return [line.html, shown, stop].filter((word) => word !== undefined).join(" ");
    });
}

test("a deck opens on its cover, and closes by leading on", () => {
  const lesson = lessonOf("## One", "Only prose.");
  expect(lessonSlides(lesson)).toEqual([
    { kind: "opening", exhibit: lesson.cover, stop: 7 },
    { kind: "closing" },
  ]);
});

test("a lesson that does not open on one figure is refused", () => {
  const figure = fence("figure=board");
  for (const blocks of [[], ["Prose."], [figure, "Prose."], [figure, figure]])
    expect(() => read(...blocks, "## One", figure)).toThrow("needs one figure");
});

test("the cover stays until the first section shows something else", () => {
  expect(presses("## One", "> Look", "> Now", fence("figure=map"))).toEqual(["Look state 7", "Now map 0"]);
});

test("a point stays while its figure goes through its stops", () => {
  expect(presses("## One", "> Look", "Prose.", fence("figure=board stops=0,5,end"))).toEqual([
    "Look board 0",
    "Look board 5",
    "Look board end",
  ]);
});

test("a question stands over the figure as it was left, and its answer brings its own", () => {
  const blocks = ["## One", "> Look", fence("figure=board stops=1,2"), "### Why", "> Because"];
  expect(presses(...blocks).slice(2)).toEqual(["Why board 2", "Because board 2"]);
  expect(presses(...blocks, fence("figure=map")).slice(2)).toEqual(["Why board 2", "Because map 0"]);
});

test("an answer recalls its question, and a question with nothing on show recalls its point", () => {
  const recalled = (...blocks: string[]) =>
    lessonSlides(lessonOf("## One", "## Two", "> Look", ...blocks, "### Why", "> Because", "> So"))
      .slice(1, -1)
      .map(({ recalls }) => recalls?.html);
  expect(recalled()).toEqual([undefined, "Look", "Why", undefined]);
  expect(recalled(fence("figure=board"))).toEqual([undefined, undefined, "Why", undefined]);
});

test("a later section starts with nothing on show", () => {
  expect(presses("## One", "> Look", fence("figure=tree step=3"), "## Two", "### Why", "> Because")).toEqual([
    "Look tree 3",
    "Why",
    "Because",
  ]);
});

test("two figures in a row go through the stops of the first together", () => {
  expect(presses("## One", "> Look", fence("figure=board stops=1,end"), fence("figure=map"))).toEqual([
    "Look board+map 1",
    "Look board+map end",
  ]);
});

test("tables and short code are shown, but exercises and programs are only read", () => {
  const read = [fence("exercise=h"), fence("cpp board.txt")];
  expect(presses("## One", "> Look", "| a |\n| - |\n| b |", fence(""), ...read)).toEqual([
    "Look table",
    "Look code",
  ]);
});

test("a reader finds a figure at its step, or else at its last stop", () => {
  const opening = (words: string) => lessonOf("## One", fence(words)).sections[0].parts[0].readingStop;
  expect(opening("figure=board stops=1,2,end step=2")).toBe(2);
  expect(opening("figure=board stops=1,2,end")).toBe("end");
  expect(opening("figure=board")).toBe(0);
});

test("a figure's puzzle may be a file of the lesson", () => {
  const [{ boards }] = lessonOf("## One", fence("figure=board file=board.txt challenge")).sections[0].parts;
  expect(boards).toEqual([{ puzzle: "start: 1.\ngoal: .1\n", keys: { figure: "board", challenge: "1" } }]);
});

test("a stop that is no step is refused", () => {
  expect(() => lessonOf("## One", fence("figure=board stops=1,last"))).toThrow('"last"');
});

test("a task list after a question gives its choices, and adds no slide", () => {
  const asking = (...choices: string[]) =>
    lessonOf("## One", "> A point.", "### Is it?", ...choices, "> **No**.");
  const lesson = asking("- [ ] Yes\n- [x] No");
  expect(lesson.sections[0].parts[1].choices).toEqual([
    { text: "Yes", isRight: false },
    { text: "No", isRight: true },
  ]);
  expect(lessonSlides(lesson)).toHaveLength(lessonSlides(asking()).length);
  for (const list of ["- [ ] Yes\n- [ ] No", "- [x] Yes\n- [x] No", "- [x] Yes"])
    expect(() => asking(list)).toThrow("Is it?");
});
