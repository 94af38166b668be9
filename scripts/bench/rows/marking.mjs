// Times marking a class in a cold app, from choosing a zip until the table of marks is shown.
//
// The six questions have up to 500 versions each, and one answer in four is wrong. A time counts only if the
// right share of answers got full marks.

import assert from "node:assert/strict";
import { inColdApp } from "../browser.mjs";
import { classesWithoutCode, classWithPython } from "../classes.mjs";
import { atMost, time } from "../figures.mjs";

export const title = "marking a class from its zip, until the table is shown, in Chromium";
const SIZE = 150;

/**
 * Gives the time, and the share of the answers that were marked right.
 * @param {import("../classes.mjs").Class} marked
 */
const mark = ({ link, zip }) =>
  inColdApp(async (page) => {
    /** @param {string} name */
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    await press("Teach");
    await press("Assignments");
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, link);
    await press("Mark");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Choose files")]);
    const began = performance.now();
    await chooser.setFiles({ name: "class.zip", mimeType: "application/zip", buffer: zip });
    await page.locator(".marks").waitFor({ timeout: 0 });
    const milliseconds = performance.now() - began;
    const right =
      (await page.locator(".marks .proved").count()) / (await page.locator(".marks button").count());
    return { milliseconds, right };
  });

export default async function measure() {
  const plain = [];
  for (const one of await classesWithoutCode([SIZE, 10 * SIZE])) plain.push(await mark(one));
  const [small, large] = plain;
  const python = await mark(await classWithPython(SIZE));
  assert(small && large);
  assert.deepEqual(
    [small, large, python].map(({ right }) => right.toFixed(2)),
    ["0.75", "0.75", "1.00"],
  );
  return [
    atMost(small.milliseconds / 1000, 5, " s", `${SIZE} hand-ins of six questions`),
    atMost(
      large.milliseconds / small.milliseconds,
      12,
      "x the time",
      `${10 * SIZE} of them: ${time(large.milliseconds)}`,
    ),
    atMost(python.milliseconds / 1000, 300, " s", `${SIZE} Python heuristics, each on 5,005 states`),
  ];
}
