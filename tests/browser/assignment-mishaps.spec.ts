// An assignment where things do not go to plan: a strict course site, a changed ID, a question that is changed after it went out,
// and a page that is reloaded or closed in the middle of the work.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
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
import { button, press } from "./page";

test("in a frame that allows only scripts, a student can begin and can get the hand-in", async ({
  page,
}, info) => {
  await openStored(page);
  await press(page, "Hand out");
  writeFileSync(info.outputPath("week.html"), await downloaded(page, "Download the file"));
  writeFileSync(
    info.outputPath("course.html"),
    '<iframe sandbox="allow-scripts" src="week.html" width="900" height="700"></iframe>',
  );
  await page.goto(pathToFileURL(info.outputPath("course.html")).href);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("textbox", { name: "Name" }).fill("Ada");
  await expect(frame.getByText("saved in this browser")).toHaveCount(0);
  await frame.getByRole("textbox", { name: "Student ID" }).fill("s1");
  await page.keyboard.press("Enter");
  await expect(frame.getByText("Download your hand-in before you leave")).toBeVisible();
  await press(frame, "Hand in");
  await press(frame, "Download your hand-in");
  await frame.getByText("No file came?").click();
  const text = await frame.getByRole("textbox", { name: "Your hand-in" }).inputValue();
  expect(JSON.parse(text)).toMatchObject({ fewest: "hand-in", student: { name: "Ada", id: "s1" } });
});

test("a change that would cost answers says so first", async ({ page }) => {
  await openStored(page);
  await addQuestion(page, "Five tiles", "heuristic", { Marks: 1 });
  await press(page, "Edit question 8");
  const becomesNew = page.getByText("This makes it a new question");
  await page.getByRole("spinbutton", { name: "Marks" }).first().fill("2");
  await expect(becomesNew).toHaveCount(0);
  await page.getByRole("combobox", { name: "It must be" }).selectOption("consistent");
  await expect(becomesNew).toBeVisible();
  await press(page, "Save");

  await press(page, "Try it");
  await signIn(page, "Ada", "s1");
  await press(page, "Change");
  const beginsAgain = page.getByText("Your answers stay under s1.");
  await page.getByRole("textbox", { name: "Student ID" }).fill("S 1");
  await expect(beginsAgain).toHaveCount(0);
  await page.getByRole("textbox", { name: "Student ID" }).fill("s2");
  await expect(beginsAgain).toBeVisible();
});

test("hand-ins, and the choice between two of them, stay until the teacher removes them", async ({
  page,
  context,
}) => {
  const [first] = STORED.handIns;
  const later = JSON.stringify({ ...JSON.parse(first), saved: "2099-01-01T00:00:00Z", questions: [] });
  const files = { "first.json": first, "later.json": later, "notes.txt": "No hand-in" };
  const expectChoice = async (tab) => {
    await expect(tab.getByText("1 hand-in marked. The mean is 28 of 28.")).toBeVisible();
    await expect(tab.getByRole("region", { name: /not marked/ }).getByRole("listitem")).toHaveText([
      /notes\.txt/,
      /^later\.json/,
    ]);
  };
  await openStored(page);
  await press(page, "Mark");
  await chooseFiles(page, "Choose files", files);
  await press(page, "Mark this one instead");
  await expectChoice(page);

  const tab = await context.newPage();
  await tab.goto(page.url());
  await page.close();
  await expectChoice(tab);
  await chooseFiles(tab, "Add files", files);
  await expectChoice(tab);

  await press(tab, "Back to the board");
  await openAssignments(tab);
  await button(tab, /^Delete /).click();
  await expect.poll(() => loggedEntries(tab)).toBe(0);
  await press(tab.getByRole("dialog"), "Undo");
  await expect.poll(() => loggedEntries(tab)).toBe(2);
  await tab.getByRole("link", { name: /^Mark: / }).click();
  await expectChoice(tab);

  await press(tab, "Remove all files");
  await expect.poll(() => loggedEntries(tab)).toBe(0);
});

/** How many drops and choices the browser holds, for all assignments. */
function loggedEntries(page): Promise<number> {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise<IDBDatabase & number>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const database = await resultOf(indexedDB.open("fewest-marking"));
    return resultOf(database.transaction("log").objectStore("log").count());
  });
}

test("a browser that cannot keep hand-ins still marks them, and says so", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await openStored(page);
  await press(page, "Mark");
  await chooseFiles(page, "Choose files", { "right.json": STORED.handIns[0] });
  await expect(page.getByText("1 hand-in marked.")).toBeVisible();
  await expect(page.getByText("This browser cannot keep the hand-ins.")).toBeVisible();
});

test("on a phone a trace shows its graph at once, and a reload stays on it", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(appUrl + STORED.link);
  await signIn(page, "Ada", "s1");
  await question(page, 4).click();
  await expect(page.getByRole("group", { name: "Graph" })).toBeInViewport({ ratio: 1 });
  await page.getByText("Read the rules of this search first").click();
  await expect(page.getByText("Ties go to the oldest entry.")).toBeVisible();
  await page.getByRole("textbox").first().fill("S");
  await page.reload();
  await expect(question(page, 4)).toHaveAttribute("aria-current", "step");
});
