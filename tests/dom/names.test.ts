import { appUrl } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const TOYS = "moves: step\nstart: 1../...\ngoal: .../..1";
const linkTo = (keys: string) => `${appUrl}#v=1&p=${Buffer.from(TOYS).toString("base64url")}&${keys}`;

const NO_ALGORITHM = "There is no algorithm called “junk”. Choose from: auto, bfs,";
const NO_HEURISTIC = "There is no heuristic called “junk”. Choose from: zero, misplaced,";

for (const [keys, message] of [
  ["mode=search&algorithm=junk", NO_ALGORITHM],
  ["mode=search&algorithm=idastar&heuristic=junk", NO_HEURISTIC],
  ["mode=search&view=trace&algorithm=junk", NO_ALGORITHM],
  ["mode=search&view=audit&heuristic=junk", NO_HEURISTIC],
  ["mode=quiz&exercise=next&algorithm=junk", NO_ALGORITHM],
  ["mode=quiz&exercise=cut&heuristic=junk", NO_HEURISTIC],
] as const) {
  test(`${keys} gives the engine's message, and the picker mends it`, async ({ page }) => {
    await page.goto(linkTo(keys));
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(part.sentence(page)).toHaveCount(0);
    const [label, name] = message === NO_ALGORITHM ? ["Algorithm", "bfs"] : ["Heuristic", "zero"];
    await expect(page.getByRole("combobox", { name: label })).toHaveValue("junk");
    await page.getByRole("combobox", { name: label }).selectOption(name);
    await expect(part.sentence(page).or(part.audit(page)).first()).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("an unknown heuristic spoils a worksheet's key, and not its questions", async ({ page }) => {
  await page.goto(linkTo("answers=1&trace=astar&heuristic=junk&sheet=1"));
  await expect(page.getByRole("alert")).toContainText(NO_HEURISTIC);
  await expect(part.roomForAnswers(page)).toHaveCount(1);
});

test("a pairing that does not fit the board says why", async ({ page }) => {
  await page.goto(`${appUrl}#v=1&preset=guarini&mode=search&algorithm=matching`);
  await expect(page.getByRole("alert")).toContainText("“matching”");
});
