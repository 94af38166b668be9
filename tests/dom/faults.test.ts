import { hopeless, occupied, press, puzzleElement } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const SMALL = "moves: step\nstart: 1./..\ngoal: ../.1";

test("playback stops when another puzzle loads", async ({ page, host }) => {
  await host(`<fewest-puzzle></fewest-puzzle>`);
  await page.evaluate(async (text) => {
    const board = document.querySelector("fewest-puzzle");
    await board?.solve();
    board?.play();
    await new Promise((stepped) => board?.addEventListener("fewest-step", stepped));
    board?.setAttribute("puzzle", text);
    await board?.solve();
  }, SMALL);
  await expect(puzzleElement(page)).toHaveJSProperty("step", 0);
  expect(await occupied(page)).toEqual(["a2"]);
});

test("a long search can be cancelled, and an unreachable goal never reads as length 0", async ({
  page,
  host,
}) => {
  await host(
    `<fewest-puzzle algorithm="idastar">${hopeless()}</fewest-puzzle><fewest-puzzle preset="ring-of-tiles"></fewest-puzzle>`,
  );
  const endless = puzzleElement(page).first();
  // Cancel may show before the engine has reported any bound.
  await expect(part.working(endless)).toContainText("at least");
  await press(endless, "Cancel");
  await expect(part.verdict(page)).toHaveText([/Stopped at least \d+ moves/, /Impossible/]);
});
