// An assignment where things do not go to plan: a strict course site, a changed ID, and a question that is changed after it went out.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { addQuestion, downloaded, openStored, signIn } from "./assignment-steps";
import { expect, test } from "./fixtures";
import { press } from "./page";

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
