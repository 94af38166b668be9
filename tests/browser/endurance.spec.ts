import { appUrl, expect, test } from "./fixtures";
import { counter, hopeless, occupied, paste, pastWelcome, press, puzzleElement } from "./page";
import { part, SELECTORS } from "./parts";

/** Runs in the page. Presses whatever is on show, and checks after each action that any answer belongs to the board. */
async function monkey(element, { actions, seed, selectors }) {
  let state = seed;
  const random = (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const pick = (list) => list[random(list.length || 1)];
  const all = (selector: string) => [...element.shadowRoot.querySelectorAll(selector)];
  const key = (name: string, ctrlKey = false) =>
    dispatchEvent(new KeyboardEvent("keydown", { key: name, ctrlKey }));
  const set = (control, value, event: string) =>
    control && Object.assign(control, { value }).dispatchEvent(new Event(event));
  const load = (text: string) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  };
  const small = window.Fewest.presets.filter(
    ({ puzzle }) => puzzle.split("goal:")[1]?.replace(/\s/g, "").length <= 16,
  );
  const moves = [
    () => pick(all(selectors.tabButtons))?.click(),
    () => pick(all(selectors.modeButtons).filter((one) => !/file|CSV/i.test(one.textContent)))?.click(),
    () => [0, 1].map(() => pick(all("[role=gridcell]"))?.click()),
    () => set(all("[type=range]")[0], random(12), "input"),
    () => ((menu) => set(menu, pick([...(menu?.options ?? [])])?.value, "change"))(pick(all("select"))),
    () => key(pick([" ", " ", "ArrowRight", "ArrowLeft", "Home"])),
    () => key(pick(["z", "z", "y"]), true),
    () => (random(3) ? element.play() : load(pick(small).puzzle)),
  ];
  const reachesGoal = ({ start, goal, pieces }, listed) => {
    const squares = start.flat();
    const placeOf = (name: string) =>
      (start.length - name.slice(1)) * start[0].length + name.charCodeAt(0) - 97;
    for (const [from, to] of listed.map((names) => names.map(placeOf))) {
      const label = squares[from];
      const places = pieces === "blocks" ? [...squares.keys()].filter((at) => squares[at] === label) : [from];
      for (const place of places) squares[place] = ".";
      for (const place of places) squares[place + to - from] = label;
    }
    return goal.flat().every((square, place) => square === "?" || square === squares[place]);
  };
  const wrong = [];
  let answers = 0;
  for (let done = 0; done < actions; done++) {
    pick(moves)();
    await new Promise((resolve) => setTimeout(resolve, random(5) ? 0 : 20));
    await element.updateComplete;
    const { board, text } = element.session.puzzle;
    const listed = all(selectors.solutionMoves).map((one) => one.textContent.match(/[a-z]\d+/g));
    // A long solution is listed 120 moves at a time, and its last page may be short.
    const isWhole = listed.length < 120 && all(selectors.solutionMoveNumbers)[0]?.textContent === "1";
    if (!isWhole) continue;
    answers++;
    if (!reachesGoal(board, listed)) wrong.push(text);
  }
  return { wrong, answers };
}

test("a thousand seeded actions leave no error, no stuck piece and no stale answer", async ({ page }) => {
  test.slow();
  await page.goto(`${appUrl}#v=1&preset=greedy-trap`);
  const element = puzzleElement(page);
  const { wrong, answers } = await element.evaluate(monkey, {
    actions: 1000,
    seed: 2026,
    selectors: SELECTORS,
  });
  expect(wrong).toEqual([]);
  expect(answers).toBeGreaterThan(10);

  await element.evaluate((one) => {
    Object.assign(one, { mode: "watch", algorithm: null, heuristic: null, weight: null, speed: 8 });
  });
  await paste(page, "moves: step\nstart: ..../...1/.1../...1\ngoal: 1.../..../..11/....");
  await element.evaluate((one) => one.play());
  await expect(counter(page)).toHaveText("6 / 6");
  await expect(part.piecesAtHome(page)).toHaveCount(3);
  await expect(part.movingPiece(page)).toHaveCount(0);
});

test("memory is flat over 500 solves", async ({ page, serve }) => {
  // With workers blocked, the engine's memory is in the page, where it can be seen.
  const watch = `<script>Worker = undefined; memories = [];
    const noted = (instance) => (memories.push(instance.exports.memory), instance);
    const { instantiate, Instance } = WebAssembly;
    WebAssembly.instantiate = (...parts) => instantiate(...parts).then(noted);
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, parts) => noted(new Instance(...parts)) });</script>`;
  await page.goto(await serve(`${watch}<script src="fewest.js"></script><fewest-puzzle></fewest-puzzle>`));
  const session = await page.context().newCDPSession(page);
  const solveMany = async (count: number) => {
    const wasm = await puzzleElement(page).evaluate(async (element, times) => {
      for (let done = 0; done < times; done++) {
        element.preset = ["greedy-trap", "guarini", "five-move-eight", "ring-of-tiles", "knight-spirit"][
          done % 5
        ];
        await element.solve();
      }
      return memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
    }, count);
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [
      await session.send("Runtime.getHeapUsage"),
      await session.send("Memory.getDOMCounters"),
    ];
    return { wasm, heap: usedSize, nodes };
  };
  const [warm, after] = [await solveMany(100), await solveMany(500)];
  expect(warm.wasm).toBeGreaterThan(0);
  for (const kind of ["wasm", "heap", "nodes"]) expect(after[kind], kind).toBeLessThan(warm[kind] * 1.2);
});

test("after the worker crashes the board is intact, and the next Solve works", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/crash on purpose/);
  await page.goto(pastWelcome);
  await paste(page, hopeless());
  // With `auto` a solution could start to play, and move the pieces.
  await puzzleElement(page).evaluate((element) => element.setAttribute("algorithm", "idastar"));
  const before = await occupied(page);
  await press(page, "Solve");
  // The notice shows after a set time, even if the worker has yet to start. Its count comes from the worker.
  await expect(part.working(page)).toContainText("expanded");
  await page.workers()[0].evaluate(() => {
    setTimeout(() => {
      throw new Error("crash on purpose");
    });
  });
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  expect(await occupied(page)).toEqual(before);
  await press(page, "Solve");
  await expect(part.working(page)).toContainText("expanded");
  await page.keyboard.press("Control+z");
  await press(page, "Solve");
  await expect(part.verdict(page)).toContainText("7 moves");
});
