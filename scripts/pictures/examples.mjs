// The first example of each guide, done as the guide tells it. tests/browser/guides.spec.ts runs these too.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "../shell.mjs";
import { snippetsOf } from "./snippets.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page, lang: "en" | "zh") => Promise<void>} Example */

const APP = pathToFileURL(join(dist, "index.html")).href;

/**
 * Finds a control by its whole name, given in each language as in `Solve|求解`.
 * @param {Page | import("@playwright/test").Locator} place
 * @param {"button" | "combobox" | "textbox"} role
 * @param {string} names
 */
const control = (place, role, names) => place.getByRole(role, { name: new RegExp(`^(${names})$`) });

/**
 * @param {Page | import("@playwright/test").Locator} place
 * @param {string[]} buttons
 */
async function press(place, ...buttons) {
  for (const names of buttons) await control(place, "button", names).click();
}

/** @type {Example} */
async function solve(page) {
  await page.goto(APP);
  await control(page, "button", "Solve|求解").waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, snippetsOf("solve", "text")[0]);
  await page.getByText(/The board was replaced|棋盘已替换/).waitFor({ state: "hidden" });
  await press(page, "Solve|求解", "Pause|暂停");
  await page.keyboard.press("Home");
}

/** @type {Example} */
async function showInClass(page) {
  await page.goto(APP);
  await press(page, "Puzzles|谜题");
  await press(page.getByRole("dialog"), "(Graphs|图)( .*)?", "(Romania|罗马尼亚).*");
  await press(page, "Search|搜索");
  await control(page, "combobox", "Algorithm|算法").selectOption("astar");
  for (const step of [0, 1, 2]) {
    await page.getByText(`${step} / 6`).waitFor();
    await page.keyboard.press("ArrowRight");
  }
  await page
    .getByText(/220 \+ 193 = 413/)
    .first()
    .waitFor();
}

/** @type {Example} */
async function embedFigures(page, lang) {
  const address = pathToFileURL(join(dist, "figures.html")).href;
  const body = `${snippetsOf("figures", "html")[0]}<html lang="${lang}">`;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(address);
  await page
    .getByText(/^40 \/ \d+$/)
    .nth(1)
    .waitFor();
}

/** @type {Example} */
async function markHomework(page) {
  await page.goto(APP);
  await press(page, "Teach|教学", "Assignments|作业", "New assignment|新建作业", "Add a question|添加题目");
  const form = page.getByRole("dialog");
  const puzzles = control(form, "combobox", "Puzzle|谜题");
  await puzzles.selectOption({ label: await puzzles.getByText(/^\s*(Romania|罗马尼亚)/).innerText() });
  await control(form, "combobox", "Ask for|题型").selectOption("order");
  await control(form, "combobox", "Search|搜索算法").selectOption("astar");
  await form.getByRole("spinbutton", { name: /Versions|版本数/ }).fill("1");
  await press(form, "Add|添加");
  await form.waitFor({ state: "hidden" });

  await press(page, "Try it|试做");
  await control(page, "textbox", "Name|姓名").fill("Student 1");
  await control(page, "textbox", "Student ID|学号").fill("001");
  await press(page, "Begin|开始");
  await control(page, "textbox", "Order|顺序").fill("Arad, Sibiu, Fagaras, Bucharest");
  await press(page, "Finish|完成");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download your hand-in|下载答卷"),
  ]);

  await press(page, "Mark|批改");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Choose files|选择文件"),
  ]);
  const buffer = readFileSync(await download.path());
  await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "application/json", buffer });
  await page
    .getByRole("row", { name: /Student 1/ })
    .getByRole("button")
    .last()
    .click();
  await page
    .getByRole("dialog")
    .getByText(/Rimnicu Vilcea/)
    .first()
    .waitFor();
}

/** @type {Example} */
async function writeHeuristic(page) {
  await page.goto(`${APP}#v=1&preset=aima-eight&mode=search&view=audit`);
  await press(page, "Write your own|自己写一个");
  await control(page, "combobox", "Language|编程语言").selectOption("python");
  await page.getByRole("textbox", { name: /Python/ }).fill(snippetsOf("heuristics", "python")[0]);
  // The function's count of expanded states then stands beside the same count for the built-in one.
  await page.getByText("31,776").nth(1).waitFor();
  await page.getByText(/^(Consistent|一致)$/).waitFor();
}

export const EXAMPLES = {
  solve,
  class: showInClass,
  figures: embedFigures,
  homework: markHomework,
  heuristics: writeHeuristic,
};
