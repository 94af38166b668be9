// Setting, doing and marking an assignment.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import {
  addQuestion,
  chooseFiles,
  downloaded,
  openAssignments,
  openStored,
  question,
  STORED,
  signIn,
} from "./assignment-steps";
import { appUrl, expect, test } from "./fixtures";
import { button, cell, drop, linkTo, press } from "./page";

/** Fifteen states, and three moves from the start to the goal. */
const PAIR = "title: Two toys\nmoves: step\nstart: 1../1..\ngoal: .11/...\n";
const MARKUP = "=1+1<img src=x onerror=alert(1)>";

const MISPLACED = `def h(state):
    return sum(a == "1" and b != "1" for row, goal in zip(state.cells, state.goal) for a, b in zip(row, goal))`;

const HOARDING = `const kept = {};
function h() { for (let n = 0; ; n++) kept[n] = new Float64Array(1e6).fill(n); }`;

const node = (page, name: string) =>
  page
    .getByRole("group", { name: "Graph" })
    .getByRole("button", { name: new RegExp(`^${name}\\b`) })
    .first();
const box = (page, name: string) => page.getByRole("textbox", { name, exact: true });

async function setAssignment(page): Promise<Buffer> {
  await page.goto(linkTo(PAIR));
  await openAssignments(page);
  await press(page, "New assignment");
  await expect(page.getByText("this suits practice and homework, and not an exam")).toBeVisible();
  await box(page, "Title").fill("Week 3");
  await addQuestion(page, "Two toys", "solve", { Versions: 1 });
  await addQuestion(page, "Stopping too soon", "order", { Versions: 1 });
  await addQuestion(page, "Two toys", "heuristic", { "At most this many expanded": 15, Marks: 10 });
  await page.reload();
  await press(page, "Hand out");
  return downloaded(page, "Download the file");
}

async function doAssignment(page, address: string): Promise<string> {
  await page.goto(address);
  await signIn(page, "Ada", " Ｓ1 ");
  await box(page, "Moves").fill("a2-b2 b2-c2 a1-b1");
  await cell(page, "Board", "b1").tap();
  await cell(page, "Board", "b2").tap();
  await expect(page.getByText("At the goal: 4 moves.")).toBeVisible();
  await expect(button(page, "Check")).toBeHidden();
  await page.reload();
  await expect(question(page, 1)).toHaveAccessibleName("Question 1, answered");
  await press(page, "Next");
  for (const name of ["S", "A", "B", "C", "G"]) await node(page, name).tap();
  await box(page, "Path").tap();
  for (const name of ["B", "C", "G"]) await node(page, name).tap();
  await press(page, "Next");
  await page.getByRole("textbox", { name: /Python/ }).fill(MISPLACED);
  await press(page, "Run");
  await expect(page.getByText("It runs, and gives a number for every state.")).toBeVisible();
  await press(page, "Finish");
  return `${await downloaded(page, "Download your hand-in")}`;
}

/** Ada's hand-in under another name, with some of its questions changed. */
function variant(text: string, name: string, id: string, changes: object[]): Uint8Array {
  const handIn = JSON.parse(text);
  const questions = handIn.questions.map((one, index) => ({ ...one, ...changes[index] }));
  return strToU8(JSON.stringify({ ...handIn, student: { name, id }, questions }));
}

const coded = (source: string, language = "python") => ({ answer: { kind: "heuristic", language, source } });

test("the whole round, with right, wrong, forged, damaged and looping hand-ins", async ({
  page,
  browser,
}, info) => {
  test.slow();
  const file = info.outputPath("week-3.html");
  writeFileSync(file, await setAssignment(page));
  const phone = await browser.newPage({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    offline: true,
  });
  const ada = await doAssignment(phone, pathToFileURL(file).href);
  await chooseFiles(phone, "Open a hand-in", { "ada.json": ada });
  await expect(phone.getByRole("dialog", { name: "Hand-in" })).toContainText(/Ada · S1.*b1–b2.*def h/s);
  await phone.close();

  const longer = {
    answer: { kind: "solve", moves: "a1-b1 b1-c1 c1-c2 a2-b2 b2-b1 b1-b2", impossible: false },
  };
  const easy = {
    board: "moves: step\nstart:\n1.\ngoal:\n.1\n",
    marks: 99,
    score: 99,
    answer: { kind: "solve", moves: "R", impossible: false },
  };
  const zip = zipSync({
    "Ada_1_assignsubmission_file_/week-3.json": strToU8(ada),
    "wrong.json": variant(ada, MARKUP, "s2", [longer, {}, coded("def h(state):\n    return 1")]),
    "forged.json": variant(ada, "Forger", "s3", [
      easy,
      {},
      coded('const h = ({ estimate }) => estimate("matching");', "javascript"),
    ]),
    "looping.json": variant(ada, "Looper", "s4", [{}, {}, coded("def h(state):\n    while True: pass")]),
    "hoarding.json": variant(ada, "Hoarder", "s5", [{}, {}, coded(HOARDING, "javascript")]),
    "damaged.json": strToU8(ada.slice(0, 300)),
  });
  await press(page, "Mark");
  await chooseFiles(page, "Choose files", {
    "class.zip": zip,
    "again.json": ada,
    "other.json": STORED.handIns[0],
  });
  await page.getByText(/Marking: [34] of 5/).waitFor();
  await press(page, "Cancel");
  await expect(button(page, "Gradebook CSV")).toBeHidden();
  await press(page, "Carry on");
  await expect(page.getByRole("region", { name: "3 files not marked" }).getByRole("listitem")).toHaveText([
    /damaged\.json.*damaged or cut off/s,
    /other\.json.*for another assignment/s,
    /again\.json.*repeats the answers/s,
  ]);
  const rows = `${await downloaded(page, "Gradebook CSV")}`
    .trim()
    .split("\r\n")
    .map((row) => row.replace(/,[^,]*$/, ""));
  expect(rows.slice(1)).toEqual([
    '"S1","Ada",18,18,4,4,10',
    `"s2","'${MARKUP}",6,18,2,4,0`,
    '"s3","Forger",4,18,0,4,0',
    '"s4","Looper",8,18,4,4,0',
    '"s5","Hoarder",8,18,4,4,0',
  ]);

  await button(page, /^=1.*Question 1: 2, Longer by 2$/).click();
  const review = page.getByRole("dialog");
  await expect(review).toContainText("Move 5 is the first that is on no best solution.");
  await press(review, "Q3");
  await expect(review).toContainText("Here h = 1, but the goal is 0 moves away.");
  await press(review, "Next student");
  await expect(review).toContainText(/estimate/);
  await press(review, "Next student");
  await expect(review).toContainText("had not returned");
  await press(review, "Next student");
  await expect(review).toContainText("needed more than 256 MB");
  await press(review, "Close");

  await press(page, "Present: Question 1");
  await expect(page.getByText("Where does it go wrong?")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("main")).toContainText("Longer by 2");
  await expect(page.getByRole("main")).not.toContainText("s2");
  await page.keyboard.press("Escape");

  const pages = unzipSync(await downloaded(page, "Feedback pages"));
  const [first, second] = Object.keys(pages);
  expect([first, Object.keys(pages).length]).toEqual([
    "Ada_1_assignsubmission_file_/s1-ada-feedback.html",
    5,
  ]);
  await page.setContent(strFromU8(pages[second]));
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(`${MARKUP} · s2 · 6 of 18 marks`);
  await expect(page.locator("img, script")).toHaveCount(0);
});

test("an edit of marks keeps a question's answers, and a new deal can be taken back", async ({ page }) => {
  await openStored(page);
  await press(page, "Mark");
  await chooseFiles(page, "Choose files", { "right.json": STORED.handIns[0] });
  const edit = async (field: string, value: string) => {
    await press(page, "Questions");
    await press(page, "Edit question 3");
    await page.getByRole("spinbutton", { name: field }).fill(value);
    await press(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await press(page, "Mark");
  };
  await edit("Marks", "0.5");
  await expect(button(page, "Right, Question 3: 0.5, Right")).toBeVisible();
  await edit("Steps to ask for", "3");
  await expect(button(page, "Right, Question 3: 0, Not in this copy")).toBeVisible();
  await press(page, "Questions");
  await press(page, "Bring it back");
  await press(page, "Mark");
  await expect(button(page, "Right, Question 3: 0.5, Right")).toBeVisible();
});

test("a student's two tabs share their answers, and Back returns to them", async ({ page, context }) => {
  await page.goto(appUrl + STORED.link);
  await signIn(page, "Ada", "s1");
  const other = await context.newPage();
  await other.goto(appUrl + STORED.link);
  await question(other, 3).click();
  await box(other, "Order").fill("Arad");
  await question(page, 3).click();
  await expect(box(page, "Order")).toHaveValue("Arad");
  await press(page, "Back to the board");
  await page.goBack();
  await expect(question(page, 3)).toHaveAccessibleName("Question 3, answered");
});

test("a hand-in that is dropped on the board is shown, and a link that is cut says so", async ({ page }) => {
  await page.goto(linkTo(PAIR));
  await drop(page, strToU8(STORED.handIns[1]));
  await expect(page.getByRole("dialog", { name: "Hand-in" })).toContainText("Wrong · AB12cd");
  await page.goto(appUrl + STORED.link.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("damaged or cut off");
});
