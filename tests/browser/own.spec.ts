// A student's function in the app: writing it, using it, sharing it, and what it cannot do.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { example } from "./examples";
import { openExport } from "./export-tab";
import { save } from "./exporting";
import { expect, test } from "./fixtures";
import { button, chooseView, openMenu, presetLink, press, pressInMenu } from "./page";
import { part } from "./parts";

const AUDIT = "&mode=search&view=audit&heuristic=own";
const DOUBLED = 'function h({ estimate }) {\n  return 2 * estimate("manhattan");\n}';

const IN_PYTHON = 'def h(state):\n\treturn state.estimate("misplaced")';

const editor = (page: Page) => page.getByRole("textbox", { name: /^Your function, in / });
const expanded = (page: Page, name: string) => page.getByRole("row", { name }).getByRole("cell").first();
const withCode = (source: string) => `&code=${Buffer.from(source).toString("base64url")}`;

async function write(page: Page, source: string) {
  await editor(page).press("ControlOrMeta+a");
  // Typing over a selection makes Chromium itself try an inline style, which a policy would report.
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(source);
}

test("a function is judged as it is written, kept, and used wherever a heuristic is chosen", async ({
  page,
}) => {
  await page.goto(presetLink("two-by-three", "&mode=search&algorithm=astar"));
  await page.getByRole("combobox", { name: "Heuristic" }).selectOption("own");
  await expect(part.freshAuditHeadlines(page)).toHaveText(["Admissible", "Consistent"]);
  await expect(expanded(page, "Your function")).toHaveText("48");
  await expect(expanded(page, "Manhattan distance")).toHaveText("48");

  await write(page, DOUBLED);
  await expect(part.freshAuditHeadlines(page)).toHaveText(["Not admissible", "Not consistent"]);
  await expect(part.counterexamples(page).first()).toHaveText("Here h = 2, but the goal is 1 move away.");
  // These keys would otherwise open the list of keys, and undo the board.
  await editor(page).pressSequentially(" // ?");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).not.toContainText("// ?");
  await write(page, DOUBLED);
  await page.getByLabel("Start from").selectOption("Misplaced pieces");
  await expect(expanded(page, "Your function")).toHaveText("83");
  await page.reload();
  await page
    .getByLabel("Start from")
    .selectOption({ label: "Your earlier code 1: function h({ estimate }) {" });
  await expect(editor(page)).toContainText('2 * estimate("manhattan")');

  await chooseView(page, "steps");
  await expect(part.method(page)).toHaveText("A* · Your function");
  await pressInMenu(page, "Go to the end");
  await expect(part.sentence(page)).toContainText("Nothing proves that it is shortest.");
  await chooseView(page, "map");
  await page.getByRole("slider").press("End");
  await expect(part.sentence(page)).toContainText(/^A\* · Your function has taken \d+ of 360 states/);
  await chooseView(page, "trace");
  await expect(page.getByRole("row").nth(1)).toBeVisible();
  await chooseView(page, "compare-race");
  await openMenu(page);
  await page.getByRole("combobox", { name: "Heuristic" }).selectOption("own");
  await pressInMenu(page, "Add");
  await expect(page.getByRole("row", { name: "A* · Your function" })).toContainText("not proved");
  await press(page, "Quiz");
  await page.getByRole("combobox", { name: "Heuristic" }).selectOption("own");
  await expect(page).toHaveURL(/mode=quiz.*heuristic=own.*code=/);
  await expect(part.quizOptions(page).first()).toContainText(/h\s=\s\d*[02468]\D/);
});

test("a mistake shows its line, and an endless loop is stopped with the code kept and the solver unharmed", async ({
  page,
}) => {
  await page.goto(presetLink("two-by-three", AUDIT));
  for (const [source, told] of [
    ["function h() {\n  return 1 +;\n}", /^Line 2, column 13: The code cannot be read/],
    [
      "function h({ cells }) {\n\n  return cells.top.left;\n}",
      /^Line 3: At “1 2 3\/4 5 .”, the heuristic threw TypeError/,
    ],
  ] as const) {
    await write(page, source);
    await expect(page.getByRole("alert")).toHaveText(told, { useInnerText: true });
    await expect(part.faultyLine(page)).toContainText("return");
  }
  await write(page, "function h() { while (true); }");
  await expect(part.working(part.audit(page))).toBeVisible();
  expect(await page.evaluate(() => Fewest.solve("1 2 3\n4 0 5"))).toMatchObject({ length: 1 });
  await expect(page.getByRole("alert")).toContainText("was stopped");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(editor(page)).toContainText("while (true)");
  await write(page, "const h = () => 0;");
  await expect(part.freshAuditHeadlines(page)).toHaveText(["Admissible", "Consistent"]);
});

test("code from a link is shown as text, and runs only when the reader says so", async ({ page }) => {
  const link = presetLink("two-by-three", AUDIT + withCode(`${DOUBLED} // <img src=x>`));
  const frames = [];
  page.on("frameattached", (frame) => frames.push(frame));
  await page.goto(link);
  await expect(page.getByRole("region", { name: "The link’s code" })).toContainText("// <img src=x>");
  await page.reload();
  await press(page, "Don’t run it");
  await expect(part.freshAuditHeadlines(page)).toHaveText(["Admissible", "Consistent"]);
  await expect(page.getByRole("combobox", { name: "Heuristic" })).toHaveValue("manhattan");

  await page.goto("about:blank");
  await page.goto(`${link}&embed=1`);
  await expect(page.getByRole("button", { name: "Run this code" })).toBeVisible();
  expect(frames).toEqual([]);
  await press(page, "Run this code");
  await expect(part.freshAuditHeadlines(page)).toHaveText(["Not admissible", "Not consistent"]);
});

test("a worksheet's key can be traced with the function, once its reader agrees", async ({ page }) => {
  await page.goto(presetLink("two-by-three", AUDIT));
  await expect(part.freshAuditHeadlines(page)).toHaveCount(2);
  await press(page, "Teach");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("checkbox", { name: "A trace table" }).check();
  await dialog.getByRole("combobox", { name: "Heuristic" }).selectOption("own");
  await dialog.getByLabel("Number of boards").fill("1");
  await button(dialog, "Make worksheet").click();
  await expect(part.sheets(page)).toContainText(/h is what this function returns.*function h/s);
  await press(page, "Run this code");
  await expect(part.answerKey(page)).toContainText(/h = \d.*Path:/s);
  await page.reload();
  await button(page, /^Don.t run/).click();
  await expect(part.answerKey(page)).toContainText(/4 moves.*which was not run/s);
});

test("Python is loaded on first use, under the documented policy, and a change of language loses nothing", async ({
  page,
  serve,
}) => {
  const heard = [];
  const policy = example("Content Security Policy")
    .trim()
    .replace("script-src", "script-src 'unsafe-inline' 'unsafe-eval'");
  await page.goto(
    `${await serve({ heard, headers: { "Content-Security-Policy": policy } })}#v=1&preset=two-by-three${AUDIT}`,
  );
  const language = page.getByRole("combobox", { name: "Language" });
  await write(page, DOUBLED);
  await expect(part.freshAuditHeadlines(page)).toHaveText(["Not admissible", "Not consistent"]);
  expect(heard).not.toContain("/python.js");

  await language.selectOption("Python");
  await expect(editor(page)).toHaveAccessibleName("Your function, in Python");
  await expect(part.freshAuditHeadlines(page)).toHaveText(["Admissible", "Consistent"]);
  await expect(expanded(page, "Your function")).toHaveText("48");
  await write(page, "def ");
  await editor(page).pressSequentially("h(state):\nprint('<b>', 1)\nreturn state.cells[9]");
  await expect(page.getByRole("alert")).toHaveText(/^Line 3: .* threw IndexError/, { useInnerText: true });
  await expect(part.faultyLine(page)).toHaveText("    return state.cells[9]");
  await expect(page.getByRole("region", { name: "What the code printed" })).toContainText("<b> 1");
  await expect(page).toHaveURL(/language=python/);
  expect(heard.filter((path) => path === "/python.js")).toHaveLength(1);

  await page.reload();
  await expect(language).toHaveValue("python");
  await language.selectOption("JavaScript");
  await expect(editor(page)).toContainText('2 * estimate("manhattan")');
  await write(page, IN_PYTHON);
  await expect(page.getByRole("alert")).toContainText("This looks like Python");
  await language.selectOption("Python");
  await expect(expanded(page, "Your function")).toHaveText("83");
  await editor(page).press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toBeFocused();
});

test("a link's Python waits for consent, and an offline page carries the interpreter", async ({
  page,
  expectedErrors,
}, testInfo) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route("**/python.js", (route) => route.abort(), { times: 1 });
  await page.goto(presetLink("two-by-three", `${AUDIT}&language=python${withCode(IN_PYTHON)}`));
  await expect(page.getByText("written in Python by whoever made the link")).toBeVisible();
  await press(page, "Run this code");
  await expect(page.getByRole("alert")).toContainText("Python could not be loaded");
  await write(page, `${IN_PYTHON} # again`);
  await expect(expanded(page, "Your function")).toHaveText("83");

  await openExport(page);
  const path = testInfo.outputPath("alone.html");
  writeFileSync(path, (await save(page, "Offline page", "HTML")).bytes);
  await page.goto(pathToFileURL(path).href);
  await press(page, "Run this code");
  await expect(expanded(page, "Your function")).toHaveText("83");
});

/** A script that tries each way out, and then sets the global `outcome` to how each did. */
const attemptsOn = (address: string) => `
    const opened = (thing) => new Promise((resolve, reject) => Object.assign(thing, { onopen: resolve, onsuccess: resolve, onerror: reject }));
    const attempts = {
      fetch: () => fetch("${address}?fetch", { mode: "no-cors" }),
      xhr() { const request = new XMLHttpRequest(); request.open("GET", "${address}?xhr", false); request.send(); },
      importScripts: () => importScripts("${address}?scripts"),
      import: () => import("${address}?import"),
      socket: () => opened(new WebSocket("${address.replace("http", "ws")}?socket")),
      events: () => opened(new EventSource("${address}?events")),
      font: () => new FontFace("leak", "url(${address}?font)").load(),
      localStorage: () => localStorage.length,
      parent: () => parent.localStorage.length,
      indexedDB: () => opened(indexedDB.open("fewest")),
      caches: () => caches.keys(),
    };
    const tried = Object.entries(attempts).map(([name, attempt]) => Promise.resolve().then(attempt).then(() => name, () => ""));
    globalThis.outcome = "";
    Promise.all(tried).then((names) => { outcome = "tried " + names.length + " from " + origin + "; reached [" + names.join("") + "]"; });`;

/** Each language's source, and what the page then says. */
const ESCAPES = {
  // It stays busy until every attempt has ended, and then throws the outcome.
  javascript: (address: string) => [
    `${attemptsOn(address)}
    function h() {
      if (outcome) throw outcome;
      for (const until = Date.now() + 1; Date.now() < until; );
      return 0;
    }`,
    "tried 11 from null; reached []",
  ],
  // It has no module for the network, and so goes round the harness to the module `js`.
  python: (address: string) => [
    `import __main__
for name in ("socket", "urllib.request", "requests", "js"):
    try:
        __import__(name)
    except ImportError:
        continue
    raise Exception(name)
__main__._import("js").eval(${JSON.stringify(attemptsOn(address))})`,
    "This Python cannot use JavaScript",
  ],
};

for (const [language, escapeTo] of Object.entries(ESCAPES))
  test(`a function in ${language} reaches neither the app's own server nor the saved puzzles`, async ({
    page,
    serve,
    expectedErrors,
  }) => {
    expectedErrors.push(/Content Security Policy/);
    const heard = [];
    const site = await serve({
      heard,
      files: { "/leak.js": "" },
      headers: { "Access-Control-Allow-Origin": "*" },
    });
    const address = `${site}leak.js`;
    const [source, outcome] = escapeTo(address);
    await page.goto(`${site}#v=1&preset=aima-eight${AUDIT}&language=${language}${withCode(source)}`);
    await press(page, "Run this code");
    await expect(page.getByRole("alert")).toContainText(outcome);
    await expect.poll(() => page.evaluate(() => localStorage.length)).toBeGreaterThan(0);
    // The page itself can, so the server would have heard.
    await page.evaluate((url) => fetch(url), `${address}?page`);
    expect(heard.filter((url) => url.includes("leak"))).toEqual(["/leak.js?page"]);
  });
