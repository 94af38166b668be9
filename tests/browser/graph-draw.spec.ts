import type { Locator, Page } from "@playwright/test";
import { violations } from "./axe";
import { expect, test } from "./fixtures";
import { button, linkTo, paste, pastWelcome, press, textBox } from "./page";
import { part } from "./parts";

const TWO_NODES = "edges:\nS\nG\nstart: S\ngoal: G\nat: S=110 300, G=790 300\n";
const DETOUR = "edges:\nS -> A 1\nA -> G 2\nS -> G 4\nstart: S\ngoal: G\n";

const node = (page: Page, name: string) => button(page, new RegExp(`^${name}(,|$)`));
const edge = (page: Page, words: string) => button(page, `edge from ${words}`);

/** A point of an element, in parts of its width and its height. */
async function pointOf(element: Locator, across = 0.5, down = 0.5) {
  const box = await element.boundingBox();
  if (!box) throw new Error("It is not on show.");
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}

type Spot = Awaited<ReturnType<typeof pointOf>>;

const crooked = (from: Spot, to: Spot) => [
  { x: from.x + 4, y: from.y + 3 },
  { x: (from.x + to.x) / 2, y: from.y + 40 },
  to,
];

async function drag(page: Page, from: Spot, to: Spot) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const { x, y } of crooked(from, to)) await page.mouse.move(x, y);
  await page.mouse.up();
}

async function keys(page: Page, ...names: string[]) {
  for (const name of names) await page.keyboard.press(name);
}

test("a mouse draws a node and an edge, a typed cost goes to that edge, and places outlast a reload", async ({
  page,
}) => {
  await page.goto(linkTo(TWO_NODES, "&mode=edit"));
  const { x, y } = await pointOf(part.graphSheet(page), 0.5, 0.25);
  await page.mouse.click(x, y);
  await drag(page, await pointOf(node(page, "S")), { x, y });
  await keys(page, "1", "2", "Enter");
  await expect(edge(page, "S to A, cost 12")).toBeAttached();
  await keys(page, "-", "3", "Enter");
  await expect(page.getByText("must be above 0").first()).toBeVisible();
  await press(page, "Flip");
  await keys(page, "7", "Enter");
  await expect(edge(page, "A to S, cost 7")).toBeAttached();
  await press(page, "Undo");
  await expect(edge(page, "A to S, cost 12")).toBeAttached();
  await press(page, "Redo");
  await drag(page, { x, y }, await pointOf(part.graphSheet(page), 0.5, 0.8));
  await expect(textBox(page)).toHaveValue(/A -> S 7.*A=450 480/s);
  expect(await violations(page)).toEqual([]);
  await page.reload();
  await expect(textBox(page)).toHaveValue(/A=450 480/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a finger draws an edge and taps its cost, and a field hides no node", async ({ page }) => {
    await page.goto(linkTo(TWO_NODES, "&mode=edit"));
    const [from, to] = [await pointOf(node(page, "S")), await pointOf(node(page, "G"))];
    await page.touchscreen.tap(from.x, from.y);
    const foot = await pointOf(page.getByRole("textbox", { name: "h of S" }), 0.5, 1);
    expect(foot.y).toBeLessThanOrEqual((await pointOf(node(page, "S"), 0.5, 0)).y);
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const point of crooked(from, to))
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    const cost = page.getByRole("textbox", { name: "Cost" });
    const { x, y } = await pointOf(cost);
    await page.touchscreen.tap(x, y);
    await expect(cost).toBeFocused();
    await keys(page, "5", "Enter");
    await expect(edge(page, "S to G, cost 5")).toBeAttached();
  });
});

test("the keyboard alone adds a node, names it, joins it and deletes the edge", async ({ page }) => {
  await page.goto(linkTo(TWO_NODES, "&mode=edit"));
  await button(page, "Add a node").press("Enter");
  await keys(page, "Tab");
  await page.keyboard.type("<b>x</b>");
  await keys(page, "Enter", "3", "Enter");
  await expect(button(page, "<b>x</b>, h = 3")).toBeAttached();
  await page.getByRole("combobox", { name: "Edge to…" }).press("G");
  await keys(page, "4", "Enter");
  await expect(edge(page, "<b>x</b> to G, cost 4")).toBeAttached();
  await keys(page, "Delete");
  await expect(textBox(page)).not.toHaveValue(/->/);
  await keys(page, "ControlOrMeta+z");
  await expect(edge(page, "<b>x</b> to G, cost 4")).toBeAttached();
});

test("a screen reader walks the nodes and their edges, and follows one in Play", async ({ page }) => {
  await page.goto(linkTo(DETOUR, "&mode=play"));
  await expect(node(page, "S")).toHaveAccessibleDescription("Leads to A and G.");
  await node(page, "S").press("ArrowDown");
  await expect(edge(page, "S to A, cost 1")).toBeFocused();
  await keys(page, "Enter");
  await expect(button(page, "A, you are here")).toBeFocused();
  expect(await violations(page)).toEqual([]);
});

test("an edit in Search changes the answer at once", async ({ page }) => {
  await page.goto(linkTo(DETOUR, "&mode=search&algorithm=ucs"));
  await press(page, "Edit the graph");
  await edge(page, "A to G, cost 2").focus();
  await keys(page, "9", "Enter");
  await expect(part.leadSentence(page)).toHaveText(/^S → G\..*cost 4/);
  await press(page, "Undo");
  await expect(edge(page, "A to G, cost 2")).toBeAttached();
});

test("a pasted graph with no ends opens in Draw, to choose them", async ({ page }) => {
  await page.goto(pastWelcome);
  await paste(page, "A B 3\nB C 4\nA C 9\n");
  await expect(page.getByText("The graph has no start.").first()).toBeVisible();
  for (const [name, end] of [
    ["A", "Start"],
    ["C", "Goal"],
  ] as const) {
    await node(page, name).click();
    await press(page, end);
  }
  await press(page, "Solve");
  await expect(part.headline(page)).toContainText("cost 7");
});
