// What a teacher and a student do with an assignment.

import { readFileSync } from "node:fs";
import { appUrl, button, paste, press } from "./page";

/** Seven questions of every kind but code, and three hand-ins: one right, one wrong and one mixed. */
export const STORED: { link: string; handIns: string[] } = JSON.parse(
  readFileSync("tests/fixtures/assignment-1.json", "utf8"),
);

export async function openAssignments(page) {
  await button(page, /^(Teach|教学)$/).click();
  await button(page, /^(Assignments|作业)$/).click();
}

/** Brings the stored assignment in, as its teacher. */
export async function openStored(page, keys = "") {
  await page.goto(`${appUrl}#v=1${keys}`);
  await openAssignments(page);
  await paste(page, STORED.link);
}

export async function signIn(page, name: string, id: string) {
  await page.getByRole("textbox", { name: /^(Name|姓名)$/ }).fill(name);
  await page.getByRole("textbox", { name: /^(Student ID|学号)$/ }).fill(id);
  await button(page, /^(Begin|开始)$/).click();
}

export const question = (page, count: number) =>
  button(page, new RegExp(`^(Question ${count}|第 ${count} 题),`));

/** `fields` has the numbers to type, by their labels. */
export async function addQuestion(page, puzzle: string, kind: string, fields: Record<string, number> = {}) {
  await press(page, "Add a question");
  const form = page.getByRole("dialog", { name: "Add a question" });
  await form.getByRole("combobox", { name: "Puzzle" }).selectOption({ label: puzzle });
  await form.getByRole("combobox", { name: "Ask for" }).selectOption(kind);
  for (const [name, value] of Object.entries(fields))
    await form.getByRole("spinbutton", { name }).first().fill(`${value}`);
  await press(form, "Add");
  await form.waitFor({ state: "hidden" });
}

export async function chooseFiles(page, opener: string | RegExp, files: Record<string, string | Uint8Array>) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, opener).click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
  );
}

export async function downloaded(page, name: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}
