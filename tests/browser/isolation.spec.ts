import { expect, test } from "./fixtures";
import { hopeless, puzzleElement } from "./page";
import { part } from "./parts";

const BOARD = '<fewest-puzzle preset="greedy-trap"></fewest-puzzle>';
const SCRIPT = '<script src="/fewest.js"></script>';

test("thirty boards from another origin solve on one worker, with no other request, storage or change of address", async ({
  page,
  serve,
}) => {
  const [origin, requests, workers] = [await serve(), [], []];
  const address = await serve(`<script src="${origin}fewest.js"></script>${BOARD.repeat(30)}`);
  page.on("request", (request) => requests.push(request.url()));
  page.on("worker", (worker) => workers.push(worker));
  await page.goto(address);
  for (const board of await puzzleElement(page).all()) {
    await board.scrollIntoViewIfNeeded();
    await expect(part.verdict(board)).toContainText("6 moves");
  }
  expect(workers).toHaveLength(1);
  expect(requests.filter((url) => !/^blob:|favicon/.test(url))).toEqual([address, `${origin}fewest.js`]);
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, location.href])).toEqual([
    0,
    0,
    address,
  ]);
});

test("the host's CSS does not reach inside", async ({ page, serve }) => {
  const hostile =
    "* { color: red !important; font: italic 40px serif !important; text-transform: uppercase; letter-spacing: 1em } button, svg { display: none }";
  const look = async (css: string) => {
    await page.goto(
      await serve(
        `<!doctype html><style>${css}</style>${SCRIPT}<fewest-puzzle preset="greedy-trap" challenge></fewest-puzzle>`,
      ),
    );
    await expect(page.getByRole("button", { name: "Solve" })).toBeVisible();
    return puzzleElement(page).screenshot();
  };
  expect((await look(hostile)).equals(await look(""))).toBe(true);
});

test("it works in a sandboxed frame, and under a policy that blocks workers and inline styles", async ({
  page,
  serve,
  expectedErrors,
}) => {
  const inner = await serve(SCRIPT + BOARD);
  await page.goto(
    await serve(`<iframe sandbox="allow-scripts" src="${inner}" width="900" height="600"></iframe>`),
  );
  await expect(part.verdict(page.frameLocator("iframe"))).toContainText("6 moves");
  expectedErrors.push(/worker/i);
  const headers = {
    "Content-Security-Policy": "default-src 'none'; img-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  };
  await page.goto(await serve({ html: SCRIPT + BOARD, headers }));
  await expect(part.verdict(page)).toContainText("6 moves");
  expect((await part.stageBoard(page).boundingBox()).height).toBeCloseTo(340, 0);
});

test("removing an element frees its work, and one that is moved goes on working", async ({ page, serve }) => {
  await page.goto(
    await serve(`${SCRIPT}<fewest-puzzle algorithm="idastar">${hopeless()}</fewest-puzzle>${BOARD}`),
  );
  await expect(puzzleElement(page).first().getByRole("progressbar")).toBeVisible();
  const outcome = await page.evaluate(() => {
    const [endless, other] = document.querySelectorAll("fewest-puzzle");
    const answer = endless.solve().catch((error) => error.name);
    endless.remove();
    document.body.prepend(other);
    return answer;
  });
  expect(outcome).toBe("AbortError");
  await expect(part.verdict(page)).toContainText("6 moves");
});
