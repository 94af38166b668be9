import { expect, test } from "./fixtures";
import { hopeless } from "./page";

test("thirty boards share a worker with a hopeless one, the script loaded twice", async ({ page, host }) => {
  const boards = '<fewest-puzzle preset="moving-toys"></fewest-puzzle>'.repeat(30);
  await host(`<fewest-puzzle>${hopeless()}</fewest-puzzle>${boards}<script src="fewest.js"></script>`);
  const statuses = await page.evaluate(() => {
    const [, ...rest] = document.querySelectorAll("fewest-puzzle");
    return Promise.all(rest.map(async (board) => (await board.solve()).status));
  });
  expect(statuses).toEqual(Array(30).fill("solved"));
  expect(page.workers()).toHaveLength(1);
  expect(await page.evaluate(() => [scrollY, document.activeElement?.tagName])).toEqual([0, "BODY"]);
});

test("text that is still arriving raises no error", async ({ page, host }) => {
  await host("");
  const errors = await page.evaluate(async () => {
    let count = 0;
    document.open();
    document.addEventListener("fewest-error", () => count++);
    for (const part of ["<fewest-puzzle>moves: st", "ep\nstart: 1./..\ngoal: ../.1</fewest-puzzle>"]) {
      document.write(part);
      await new Promise((later) => setTimeout(later, 50));
    }
    document.close();
    return count;
  });
  expect(errors).toBe(0);
  await expect(page.getByRole("grid", { name: "Board", exact: true })).toBeVisible();
});
