import { appUrl, linkTo, preset, presetLink, press } from "../browser/page";
import { part } from "../browser/parts";
import { ask, TILES, tick } from "../browser/worksheet-steps";
import { expect, test } from "./fixtures";

test("too few boards, or none, is said before any sheet is made", async ({ page }) => {
  await ask(page, 6, 40);
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await page.getByLabel("Moves from the goal").fill("1");
  await press(page, "Make worksheet");
  await expect(page.getByText("Only 2 boards can be dealt 1 move from the goal, not 6.")).toBeVisible();
  await press(page, "Use 2 boards");
  await expect(part.roomForAnswers(page)).toHaveCount(2);
});

test("a damaged link gives a message", async ({ page }) => {
  for (const link of [
    `${appUrl}#v=1&sheet=1`,
    linkTo(TILES, "&versions=2&sheet=1"),
    linkTo(TILES, "&ask=order.bfs.0&sheet=1"),
    linkTo(TILES, "&ask=audit&heuristic=junk&sheet=1"),
    linkTo(TILES, "&trace=as&sheet=1"),
  ]) {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText("damaged");
  }
});

test("a deck of several kinds makes one sheet, on which each board has its own rules", async ({ page }) => {
  await page.goto(linkTo([TILES, preset("two-ways-round"), preset("first-push")].join("---\n")));
  await press(page, "Teach");
  await press(page, "Make worksheet");
  await expect(part.sheetItems(part.sheets(page).first())).toHaveText([
    /Board 1.*Slide a tile.*Moves:/s,
    /Graph 2.*Follow the edges.*Cost:/s,
    /Board 3.*Push every box.*Moves:/s,
  ]);
  await expect(part.sheetItems(part.answerKey(page))).toHaveCount(3);
  await expect(part.worksheet(page)).not.toContainText("Your puzzle");
});

test("each version has its own graph and key, and the conventions that the teacher chose", async ({
  page,
}) => {
  await page.goto(presetLink("romania"));
  await press(page, "Teach");
  await page.getByLabel("Versions").fill("3");
  await page.getByLabel("Ties").selectOption("oldest");
  await press(page, "Early goal test");
  await tick(page, "Whether h");
  await press(page, "Make worksheet");
  await expect(part.answerKey(page)).toHaveText([/Version A/, /Version B/, /Version C/]);
  await page.reload();
  await expect(part.answerKey(page)).toHaveCount(3);
  await expect(part.sheets(page).first()).toContainText(/order of their edges.*when a state is generated/s);
  const keys = await part
    .sheetItems(part.answerKey(page))
    .evaluateAll((all) => all.map((one) => one.textContent));
  expect(new Set(keys).size).toBe(3);
  expect(keys[0]).toContain("Arad, Sibiu, Rimnicu Vilcea, Fagaras");
});

test("versions that would share a board are not made unasked", async ({ page }) => {
  await page.goto(linkTo("edges:\nS -> A\nA -> G\nstart: S\ngoal: G\n"));
  await press(page, "Teach");
  await page.getByLabel("Versions").fill("2");
  await press(page, "Make worksheet");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("would share a board");
  await press(page, "Make it anyway");
  await expect(part.answerKey(page)).toHaveCount(2);
});

test("a search that would have no key is refused", async ({ page }) => {
  await page.goto(linkTo("moves: step\nstart: 1.#.\ngoal: ..#1\n"));
  await press(page, "Teach");
  await press(page, "This board");
  await tick(page, "The order of");
  await press(page, "Make worksheet");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("has no solution");
});

test("a link whose key alone has a trace gives the whole of it", async ({ page }) => {
  await page.goto(linkTo(preset("mud"), "&answers=1&trace=bfs&sheet=1"));
  await expect(part.answerKey(page)).toContainText(/BFS.*48\s*i4.*Path:/s);
  await expect(part.sheets(page).first().getByRole("table")).toHaveCount(0);
});
