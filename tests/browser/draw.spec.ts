import { expect, test } from "./fixtures";
import {
  cell,
  counter,
  drop,
  KNIGHT_SAMPLE,
  occupied,
  openMenu,
  pastWelcome,
  press,
  pressInMenu,
  pressInNew,
  resizeTo,
  textBox,
  typeText,
} from "./page";
import { part } from "./parts";

const BARE = "moves: step\nstart:\n....\n....\n....\n....\ngoal:\n....\n....\n....\n....\n";

test.beforeEach(async ({ page }) => {
  await page.goto(pastWelcome);
  await press(page, "Draw");
});

test("the greedy trap, drawn by clicking, takes 6 moves and plays to the goal", async ({ page }) => {
  await pressInMenu(page, "Clear");
  await resizeTo(page, "Rows", 4);
  await resizeTo(page, "Columns", 4);
  await page.getByLabel("Pieces move").selectOption("step");
  for (const name of ["d3", "b2", "d1"]) await cell(page, "Start", name).click();
  await expect(page.getByText("The counts differ. toy: 3 in the start, 0 in the goal")).toBeVisible();
  for (const name of ["a4", "c2", "d2"]) await cell(page, "Goal", name).click();
  await expect(page.getByText("Start and goal have the same pieces.")).toBeVisible();
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("6 moves proved shortest");
  await openMenu(page);
  await page.getByLabel("Speed").selectOption("4");
  await expect(counter(page)).toHaveText("6 / 6");
  await expect(part.piecesAtHome(page)).toHaveCount(3);
  expect(await occupied(page)).toEqual(["a4", "c2", "d2"]);
});

test("a drag paints every cell it crosses, and one undo takes it back", async ({ page }) => {
  await typeText(page, BARE);
  await cell(page, "Start", "a1").hover();
  await page.mouse.down();
  for (const name of ["b1", "c1"]) await cell(page, "Start", name).hover();
  await page.mouse.up();
  expect(await occupied(page, "Start")).toEqual(["a1", "b1", "c1"]);
  await press(page, "Undo");
  expect(await occupied(page, "Start")).toEqual([]);
  await press(page, "Redo");
  await pressInMenu(page, "Swap start and goal");
  expect(await occupied(page, "Goal")).toEqual(["a1", "b1", "c1"]);
  await pressInMenu(page, "Copy the start to the goal");
  await expect(textBox(page)).toHaveValue(BARE);
});

test("the keyboard draws labels and walls, and the text follows", async ({ page }) => {
  await typeText(page, "moves: step\nstart: ../..\ngoal: ../..");
  await cell(page, "Start", "a2").focus();
  for (const key of ["Enter", "ArrowRight", "#", "ArrowDown", "Q"]) await page.keyboard.press(key);
  await expect(textBox(page)).toHaveValue("moves: step\nstart:\n1#\n.Q\ngoal:\n.#\n..\n");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap paints once, and nothing scrolls sideways", async ({ page }) => {
    await typeText(page, BARE);
    await cell(page, "Start", "b2").tap();
    expect(await occupied(page, "Start")).toEqual(["b2"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("bad text gets its cause and place, and neither board nor text is lost", async ({ page }) => {
  const before = await occupied(page, "Start");
  const typed = "moves: step\nstart:\n1.\n.?\ngoal:\n..\n.1";
  await typeText(page, typed);
  await expect(page.getByRole("alert")).toContainText(/Line 4, column 2.*\?/);
  await press(page, "Solve");
  await expect(textBox(page)).toBeFocused();
  await press(page, "Play");
  await press(page, "Draw");
  await expect(textBox(page)).toHaveValue(typed);
  expect(await occupied(page, "Start")).toEqual(before);
});

test("a file can be opened or dropped, and a bad one changes nothing", async ({ page }) => {
  const chooser = page.waitForEvent("filechooser");
  await pressInNew(page, "Open a file");
  await (await chooser).setFiles({ name: "k.in", mimeType: "", buffer: Buffer.from(KNIGHT_SAMPLE) });
  await expect(page.getByRole("group", { name: "Boards in this input" })).toBeVisible();
  await drop(page, Buffer.from(BARE));
  await expect(textBox(page)).toHaveValue(BARE);
  await drop(page, Buffer.from("moves: night\nstart: 1.\ngoal: .1"));
  await expect(page.getByRole("alert")).toContainText("Line 1");
  await expect(textBox(page)).toHaveValue(BARE);
});
