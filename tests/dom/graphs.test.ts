import {
  button,
  chooseView,
  linkTo,
  openMenu,
  paste,
  pastWelcome,
  preset,
  presetLink,
  press,
  pressInMenu,
  puzzleElement,
  traceTable,
  viewMenu,
} from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const node = (page, name) =>
  page.getByRole("group", { name: "Graph" }).getByRole("button", { name: new RegExp(`^${name}(,|$)`) });
const entries = (page) => page.getByRole("list", { name: "Frontier, next first" }).getByRole("listitem");
const expanded = (page) => page.getByRole("list", { name: "Expanded" }).getByRole("listitem");

test("A* on Romania writes out its frontier, and shows an entry replaced", async ({ page }) => {
  await page.goto(presetLink("romania", "&mode=search&algorithm=astar&step=5"));
  await expect(part.sentence(page)).toHaveText(
    /Expand Pitesti: its f, 317.\+.100.=.417, is the lowest. A cheaper path replaces the old one to Bucharest./,
  );
  await expect(entries(page).nth(0)).toContainText(
    /Bucharest\s+via Arad › Sibiu › Rimnicu Vilcea › Pitesti\s+cheaper\s+418/,
  );
  await expect(entries(page).nth(1)).toContainText(/Bucharest\s+via Arad › Sibiu › Fagaras\s+replaced\s+450/);
  await press(page, "Step forward");
  await expect(expanded(page)).toHaveText([
    "Arad",
    "Sibiu",
    "Rimnicu Vilcea",
    "Fagaras",
    "Pitesti",
    "Bucharest the goal",
  ]);
  await expect(part.sentence(page)).toContainText("cost 418 is the least");
});

test("a reopened node is seen to be so", async ({ page }) => {
  await page.goto(presetLink("second-look", "&mode=search&algorithm=astar&step=4"));
  await expect(entries(page).first()).toContainText("reopened");
  await expect(node(page, "C")).toHaveAttribute("aria-label", "C, h = 1, frontier");
});

test("the rule for ties and the switches are chosen in the menu, and go into the address", async ({
  page,
}) => {
  await page.goto(linkTo("edges:\nS -> B\nS -> A\nA -> G\nB -> G", "&mode=search&algorithm=bfs&step=1"));
  await expect(entries(page)).toHaveText([/^A/, /^B/]);
  await openMenu(page);
  await page.getByRole("combobox", { name: "Ties" }).selectOption("oldest");
  await pressInMenu(page, "Early goal test");
  await pressInMenu(page, "No visited set");
  await expect.poll(() => page.url()).toMatch(/variant=tree-search\+early-goal&ties=oldest/);
  await page.reload();
  await press(page, "Step forward");
  await expect(entries(page)).toHaveText([/^B/, /^A/]);
  await press(page, "Step forward");
  await expect(part.sentence(page)).toContainText(
    "S → B → G. One of its edges reaches the goal, so the search stops early",
  );
});

test("an element takes `ties`, and several switches in `variant`", async ({ page, host }) => {
  await host(
    `<fewest-puzzle figure mode="search" algorithm="astar" variant="no-reopen early-goal" ties="oldest" step="9" preset="too-soon"></fewest-puzzle>`,
  );
  await expect(puzzleElement(page)).toContainText(
    "A* · Given h · Never reopen · Early goal test · Ties to the oldest",
  );
  await expect(puzzleElement(page)).toContainText("The cheapest has cost 6");
  await expect(puzzleElement(page)).not.toContainText("is not understood");
});

test("what a graph does not have is not offered", async ({ page }) => {
  await page.goto(presetLink("romania", "&mode=search&algorithm=astar&view=map"));
  await expect(viewMenu(page).getByRole("option")).toHaveText([
    "Step by step",
    "Compare: Side by side",
    "Compare: Race",
    "Check a heuristic",
    "Trace",
  ]);
  await expect(page.getByRole("combobox", { name: "Heuristic" }).getByRole("option")).toHaveText([
    "Zero",
    "Given h",
  ]);
  await press(page, "Play");
  await expect(button(page, "All positions, and new boards")).toHaveCount(0);
});

test("Trace is the table that a student writes, for a graph and for a maze", async ({ page }) => {
  await page.goto(presetLink("two-ways-round", "&mode=search&algorithm=ucs&view=trace"));
  await expect(traceTable(page).getByRole("row").nth(2)).toHaveText(/2\s*A\s*1\s*C \(3\) B \(4\)/);
  await page.goto(presetLink("mud", "&mode=search&algorithm=bfs&ties=alphabetical&view=trace"));
  await expect(traceTable(page).getByRole("row").nth(1)).toHaveText(/1\s*a4\s*0\s*a3 a5 b4/);
});

test("Audit marks every flaw on the graph, and shows the dearer path beside the cheapest", async ({
  page,
}) => {
  await page.goto(linkTo(preset("overestimate").replace("C=2", "C=3"), "&mode=search&algorithm=astar"));
  await chooseView(page, "audit");
  await expect(page.getByRole("button", { name: /h is too high/ })).toHaveCount(2);
  await expect(page.getByRole("button", { name: /h falls too fast/ })).toHaveCount(2);
  await expect(page.getByRole("region", { name: "Admissible" })).toContainText(
    "At A, h = 8, but the goal can be reached for 4.",
  );
  await expect(page.getByRole("region", { name: "A* goes wrong" })).toContainText(
    /S → B → G, at cost 7.*S → A → C → G, at cost 5/s,
  );
});

test("a whole order is tapped, marked, and still there after a reload", async ({ page }) => {
  await page.goto(presetLink("two-ways-round", "&mode=quiz"));
  for (const name of "SAB") await node(page, name).click();
  await press(page, "Check");
  await expect(part.verdict(page)).toContainText("It first goes wrong at step 3");
  await page.reload();
  await expect(part.verdict(page)).toContainText("It first goes wrong at step 3");
  await page.getByRole("textbox", { name: "Your order" }).fill("s, a, x");
  await press(page, "Check");
  await expect(page.getByRole("alert")).toContainText("x");
  await page.getByRole("textbox", { name: "Your order" }).fill("sacbdg");
  await press(page, "Check");
  await expect(part.verdict(page)).toContainText("Right");
});

test("the next node, and a cut, are asked on the graph", async ({ page }) => {
  await page.goto(presetLink("two-ways-round", "&mode=quiz&exercise=next&algorithm=dfs"));
  await expect(page.getByText("Successors are generated in alphabetical order.")).toBeVisible();
  await node(page, "A").click();
  await expect(part.verdict(page)).toContainText("Right");
  await page.getByRole("combobox", { name: "Exercise" }).selectOption("cut");
  await press(page, "Not cut");
  await expect(part.verdict(page)).toContainText(/Right.*At A: f = 1 \+ 4 = 5 ≤ 5/s);
});

test("the coach counts fractions exactly, and says when no goal can be reached", async ({ page }) => {
  await page.goto(linkTo("edges:\nS -> A 0.1\nA -> G 0.2\nS -> G 0.4\nS -> X\nX -> Y", "&mode=play"));
  await press(page, "Coach");
  await expect(node(page, "X")).toHaveAttribute("aria-label", /a dead end/);
  await node(page, "X").click();
  await expect(page.getByText("No goal can be reached from here.").first()).toBeVisible();
  await press(page, "Undo");
  await node(page, "G").click();
  await expect(part.verdict(page)).toContainText("That is 0.1 more than the optimum");
});

test("a pasted graph with no ends opens in Draw, and no other tab answers for it", async ({ page }) => {
  await page.goto(pastWelcome);
  await paste(page, "P Q 3\nQ R 4\nP R 9");
  await expect(page.getByText("The graph has no start.")).toBeVisible();
  for (const tab of ["Play", "Search", "Quiz"]) {
    await press(page, tab);
    await expect(page.getByText("This graph needs a start and a goal.")).toBeVisible();
  }
});

test("names stay text in every view", async ({ page }) => {
  const name = "<img src=x>";
  await page.goto(
    linkTo(`edges:\nS -> "${name}" 2\n"${name}" -> G\nh: "${name}"=7`, "&mode=search&algorithm=astar&step=2"),
  );
  for (const view of ["steps", "compare-sides", "audit", "trace"]) {
    await chooseView(page, view);
    await expect(puzzleElement(page)).toContainText(name);
    await expect(puzzleElement(page).locator("img")).toHaveCount(0);
  }
});

test("a game on a graph speaks of edges, and never of moves", async ({ page }) => {
  for (const [id, next, said] of [
    ["hanoi", "CAA", "That edge kept to a shortest path. 6 edges to go."],
    ["romania", "Zerind", "That edge wasted 150."],
  ]) {
    await page.goto(presetLink(id, "&mode=play"));
    if (id === "hanoi") await press(page, "Coach");
    await expect(part.tally(page)).toContainText(id === "hanoi" ? "your edges" : "your cost");
    await node(page, next).click();
    await expect(part.advice(page)).toContainText(said);
    await expect(part.layout(page)).not.toContainText(/move/i);
  }
});
