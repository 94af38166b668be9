// Reads and uses the boards on a page.

/** @typedef {import("./page.mjs").Page} Page */

/** What is only drawn has no role or name, so the tests find it by these selectors. They use no other classes. */
export const DRAWN = {
  piece: ".stage .piece",
  pieceAtHome: ".stage .piece.home",
  flight: ".stage .flight",
  figureBoard: ".figure-picture > .board",
  layerCount: ".layers b",
  faultyLine: ".faulty-line",
  paintedMap: "canvas[data-painted]",
};

/** @type {(page: Page, grid: string, cell: string) => Promise<void>} */
export async function clickCell(page, grid, cell) {
  await page.click(await page.byRole("gridcell", new RegExp(`^${cell},`), await page.byRole("grid", grid)));
}

/**
 * The names of the cells that hold a piece, in reading order.
 * @param {Page} page
 */
export async function occupied(page) {
  const names = [];
  for (const cell of await page.all("[role=gridcell]", await page.byRole("grid", "Board"))) {
    names.push(await cell.getAccessibleName());
  }
  return names.filter((name) => !/, (empty|wall)/.test(name)).map((name) => name.split(",")[0]);
}

/**
 * This runs in the page. It looks at every frame until a piece is drawn well away from the middle of every cell.
 * @param {string} pieceSelector
 */
function watchFrames(pieceSelector) {
  /** @param {string} selector */
  const boxes = (selector) => probe.query(selector).map((one) => one.getBoundingClientRect());
  /** @type {(a: DOMRect, b: DOMRect) => number} */
  const apart = (a, b) =>
    Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2;
  const look = () => {
    const cells = boxes('[role=grid][aria-label="Board"] [role=gridcell]');
    /** @param {DOMRect} piece */
    const isBetweenCells = (piece) => cells.every((cell) => apart(piece, cell) > cell.width / 4);
    if (cells.length > 0 && boxes(pieceSelector).some(isBetweenCells)) probe.sawFlight = true;
    else requestAnimationFrame(look);
  };
  look();
}

/**
 * Does something, and waits until a piece has been seen on its way between two cells.
 * @type {(page: Page, action: () => Promise<void>) => Promise<void>}
 */
export async function expectFlight(page, action) {
  await page.evaluate(watchFrames, DRAWN.piece);
  await action();
  await page.until("a piece in flight", () => page.evaluate(() => probe.sawFlight));
}
