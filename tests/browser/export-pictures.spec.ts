// A picture is made of the templates that the screen shows.

import type { Page } from "@playwright/test";
import { openExport, slidesOf } from "./export-tab";
import { save } from "./exporting";
import { expect, test } from "./fixtures";
import { linkTo, presetLink } from "./page";

/** Each search's keys in a link, with the name that its picture must give. */
const SEARCHES = {
  "algorithm=bfs": "BFS",
  "algorithm=bidirectional": "Bidirectional",
  "algorithm=dfs": "DFS",
  "algorithm=iddfs": "Iterative deepening",
  "algorithm=ucs": "Uniform cost",
  "algorithm=best-first": "Greedy best-first · Misplaced",
  "algorithm=astar": "A* · Misplaced",
  "algorithm=astar&weight=2": "Weighted A*, w = 2 · Misplaced",
  "algorithm=astar&variant=tree-search": "A* · Misplaced · ",
  "algorithm=idastar": "IDA* · Misplaced",
};
const STEPS = { early: 3, "past the small tree": 100 };
const MAP = presetLink("greedy-trap", "&mode=search&view=map&algorithm=astar&step=7");

const squeezed = (text: string): string => text.replace(/\s/g, "");

async function svgSource(page: Page, card = "Search"): Promise<string> {
  return `${(await save(page, card, "SVG")).bytes}`;
}

/** A text with a halo is drawn twice, and is given once. */
function textsIn(page: Page, source: string): Promise<string[]> {
  return page.evaluate((svg) => {
    const root = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [...root.querySelectorAll("text:not([stroke])")].map((text) => text.textContent ?? "");
  }, source);
}

/** The strips of boards, the tables and the charts that stand beside the board. */
function chartsOn(page: Page) {
  const drawn = page.getByRole("img", { name: /^(Search tree|States by layer)/ });
  return drawn.or(page.getByRole("list")).or(page.getByRole("table"));
}

for (const [search, name] of Object.entries(SEARCHES)) {
  for (const [stage, step] of Object.entries(STEPS)) {
    // A search from both ends has no tree of boards.
    const keys = stage === "early" && name !== "Bidirectional" ? "&panels=tree" : "";
    test(`${search}, ${stage}, exports the charts that are on show`, async ({ page }) => {
      await page.goto(
        presetLink("aima-eight", `&mode=search&heuristic=misplaced&${search}&step=${step}${keys}`),
      );
      await expect(chartsOn(page).first()).toBeVisible();
      await expect(page.getByRole("img", { name: "Search tree", exact: true })).toHaveCount(keys ? 1 : 0);
      await openExport(page);
      const texts = await textsIn(page, await svgSource(page));
      expect(texts[1]).toContain(name);
      expect(texts[1]).toContain(`step ${step}`);
      await page.keyboard.press("Escape");

      // The screen's charts take their scale once it has looked ahead in the search.
      await expect(async () => {
        const charts = (await chartsOn(page).allTextContents()).map(squeezed);
        expect(charts.join("").length).toBeGreaterThan(20);
        for (const chart of charts) expect(squeezed(texts.join(""))).toContain(chart);
      }).toPass({ timeout: 10_000 });
    });
  }
}

test("a tree that has outgrown its boards is exported as dots", async ({ page }) => {
  await page.goto(presetLink("aima-eight", "&mode=search&algorithm=astar&step=100&panels=tree"));
  await openExport(page);
  expect(await svgSource(page)).toMatch(/Search tree.*<image /);
});

test("a search that has missed the best route is exported with that route", async ({ page }) => {
  await page.goto(presetLink("mud", "&mode=search&algorithm=bfs&step=999"));
  const best = await page.getByRole("strong").filter({ hasText: "cost 14" }).innerText();
  await openExport(page);
  const source = await svgSource(page);
  expect(squeezed((await textsIn(page, source)).join(""))).toContain(squeezed(best));
  expect(source.match(/<polyline /g)).toHaveLength(2);
});

test("a picture is the same file in any window and theme", async ({ page }) => {
  const link = presetLink("five-move-eight", "&mode=search&algorithm=astar&step=4");
  await page.goto(link);
  await openExport(page);
  const wide = await svgSource(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await svgSource(page)).toBe(wide);
});

test("a long title wraps inside the picture, and loses nothing", async ({ page }) => {
  const title = `${"A long title 很长的中文标题，".repeat(3)}${"x".repeat(60)}𠮷`;
  await page.goto(linkTo(`title: ${title}\nmoves: step\nstart: 12/.3\ngoal: 12/3.\n`));
  await openExport(page);
  const source = await svgSource(page, "Board");
  expect((await textsIn(page, source)).join("")).toContain(title);
  const overhang = await page.evaluate((svg) => {
    const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const { right } = document.body.appendChild(root).getBoundingClientRect();
    return Math.max(
      ...[...root.querySelectorAll("text")].map((text) => text.getBoundingClientRect().right - right),
    );
  }, source);
  expect(overhang).toBeLessThan(0);
});

test("an audit's plot has only plain lengths, and no SVG inside its SVG", async ({ page }) => {
  await page.goto(presetLink("two-by-three", "&mode=search&view=audit"));
  await openExport(page);
  const source = await svgSource(page);
  expect(source).toContain("true distance to the goal");
  expect(source).not.toMatch(/\d(%|em|px)"|NaN|<svg.*<svg/s);
});

test("the map's PNG is painted without a nested image, and only its SVG holds one", async ({ page }) => {
  await page.goto(MAP);
  await openExport(page);
  const painted = await page.evaluateHandle(() => {
    const svgs: Blob[] = [];
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob: Blob) => {
      if (blob.type === "image/svg+xml") svgs.push(blob);
      return create(blob);
    };
    return svgs;
  });
  const png = (await save(page, "Map", "PNG")).bytes.toString("base64");
  const sources = await painted.evaluate((svgs) => Promise.all(svgs.map((svg) => svg.text())));
  expect(sources.map((source) => source.includes("<image"))).toEqual([false]);

  // The path is red. Its swatch in the legend lies below the part that is counted.
  const reds = await page.evaluate(async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext(
      "2d",
    ) as OffscreenCanvasRenderingContext2D;
    pen.drawImage(image, 0, 0);
    const { data: pixels } = pen.getImageData(0, 0, image.width, image.height - 120);
    return pixels.filter((red, at) => at % 4 === 0 && red > 200 && (pixels[at + 1] ?? 0) < 80).length;
  }, png);
  expect(reds).toBeGreaterThan(1000);
  expect(await svgSource(page)).toMatch(/<image [^>]*href="data:image\/png/);
});

for (const [card, canvases] of [
  ["Slides", 1],
  // The map's dots are painted on a canvas of their own.
  ["Map", 2],
] as const) {
  test(`one canvas serves all the frames of the GIF of ${card}`, async ({ page }) => {
    await page.goto(MAP);
    await openExport(page);
    await slidesOf(page, "Solution");
    const watched = await page.evaluateHandle(() => {
      const seen = { made: 0, reads: 0, read: new Set<HTMLCanvasElement>() };
      const create = document.createElement.bind(document);
      document.createElement = (name: string) => {
        if (name === "canvas") seen.made++;
        return create(name);
      };
      const { getImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.getImageData = function (...area) {
        seen.reads++;
        seen.read.add(this.canvas);
        return getImageData.apply(this, area);
      };
      return seen;
    });
    await save(page, card, "GIF");
    const seen = await watched.evaluate(({ made, reads, read }) => ({ made, reads, read: read.size }));
    expect(seen).toMatchObject({ made: canvases, read: 1 });
    expect(seen.reads).toBeGreaterThan(8);
  });
}

test("the orders of searches side by side wrap under their own graphs", async ({ page }) => {
  await page.goto(presetLink("romania", "&mode=search&view=compare&race=ucs,bfs&step=13"));
  await openExport(page);
  await page.setContent(`${(await save(page, "Search", "SVG")).bytes}`);
  const names = await page
    .getByText(/^[A-Z][a-z ]+,$/i)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const overlap = (one, other) =>
    one !== other && one.top === other.top && one.left < other.right && other.left < one.right;
  expect(new Set(names.map(({ top }) => top)).size).toBeGreaterThan(1);
  expect(names.filter((one) => names.some((other) => overlap(one, other)))).toEqual([]);
});
