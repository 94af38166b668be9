// A seeded walk through the real app. tests/unit/state-model.test.ts makes the same checks by the thousand.

import { seeded } from "../seeded";
import { expect, test } from "./fixtures";
import { button, linkTo, paste, press, puzzleElement, typeText, viewMenu } from "./page";
import { part } from "./parts";

const toys = (name: string) => `title: ${name}\nmoves: step\nstart:\n1..\n.1.\ngoal:\n...\n1.1\n`;

/** The boards and the text that Undo can reach, and how the board on show is solved. */
function inspect(page) {
  return puzzleElement(page).evaluate(async (element) => {
    const { length } = await element.solve();
    const { past, present } = element.session.state.history;
    const contentOf = ({ boards, draft }) => (draft?.mistake ? draft.text : boards.join());
    const shortest = await window.Fewest.solve(present.boards[present.index], { algorithm: "bfs" });
    return {
      shown: contentOf(present),
      reachable: [...past, present].map(contentOf),
      length,
      optimum: shortest.length,
    };
  });
}

test("through every mode, reloads, Back and Forward, nothing is lost and Solve gives the optimum", async ({
  page,
}) => {
  test.slow();
  const { below, pick } = seeded(2026);
  const element = puzzleElement(page);
  const clickOne = async (find) => {
    const all = await find(element).all();
    await pick(all)?.dispatchEvent("click");
  };
  const inTab = (name: string, act) => async () => {
    await press(part.modeTabs(element).first(), name);
    await act();
  };
  const pickOption = async () => {
    const menu = pick(await part.searchMenus(element).filter({ visible: true }).all());
    await menu?.selectOption({ index: below(await menu.locator("option").count()) });
  };
  const making = {
    paint: inTab("Draw", () => clickOne((place) => place.getByRole("gridcell"))),
    type: inTab("Draw", () =>
      typeText(page, pick([toys(`Typed ${below(99)}`), `moves: night ${below(99)}`])),
    ),
    paste: () => paste(page, [toys(`Pasted ${below(99)}`), toys("Other")].slice(below(2)).join("---\n")),
  };
  const wandering = {
    solution: inTab("Play", async () => {
      await clickOne((place) => button(place, "Solve"));
      await page.keyboard.press("ArrowRight");
    }),
    play: inTab("Play", () => clickOne(part.waysToPlay)),
    search: inTab("Search", pickOption),
    lab: inTab("Search", async () => {
      if (await viewMenu(page).isVisible()) await viewMenu(page).selectOption({ index: below(6) });
    }),
    quiz: inTab("Quiz", pickOption),
    board: () => clickOne(part.boardButtons),
    reload: () => page.reload(),
    back: async () => (await page.evaluate(() => navigation.canGoBack)) && page.goBack(),
    forward: () => page.goForward(),
  };
  const actions = Object.entries({ ...making, ...wandering });
  const made = new Set<string>();
  const done = [];
  await page.goto(linkTo(toys("First")));
  for (let count = 0; count < 120; count++) {
    const [name, act] = pick(actions);
    done.push(name);
    await act();
    const { shown, reachable, length, optimum } = await inspect(page);
    if (name in making) made.add(shown);
    expect(
      [...made].filter((work) => !reachable.includes(work)),
      done.join(),
    ).toEqual([]);
    expect(length, done.join()).toBe(optimum);
  }
  expect(new Set(done).size).toBe(actions.length);
});
