import { violations } from "./axe";
import { expect, test } from "./fixtures";
import { counter, presetLink, press, puzzleElement, searchTree, typeText } from "./page";
import { part, SELECTORS } from "./parts";

const element = (attributes) => `<fewest-puzzle ${attributes}></fewest-puzzle>`;

/** Each kind of figure, and what shows that its picture has come. */
const FIGURES = {
  "a solution": ['figure="board" step="2"', part.figureBoard],
  "a search's board": ['figure="board" mode="search" algorithm="astar" step="2"', part.figureSearchBoard],
  "a tree": [
    'figure="tree" algorithm="astar" step="2"',
    (figure) => searchTree(figure).or(part.paintedMap(figure)),
  ],
  "a map": ['figure="map" algorithm="astar" step="2"', part.paintedMap],
};
const PUZZLES = ["greedy-trap", "guarini", "two-by-three", "huarong-dao", "quiet-street", "mud", "u-trap"];
const SLIDE = `<style>
  body { display: grid; grid-template: auto minmax(0, 1fr) / 1fr 1fr; gap: 20px; height: 680px; margin: 20px }
  h1 { grid-column: 1 / 3; margin: 0 }
  @media (width < 400px) { body { display: block; margin: 0 } }
</style><h1>A slide</h1>`;

/** The parts of a figure that stick out of its element, or lie over the part after them. */
function misfits(host, selectors) {
  const box = host.getBoundingClientRect();
  const parts = [...host.shadowRoot.querySelectorAll(selectors.figureRows)];
  const pictures = host.shadowRoot.querySelectorAll(selectors.figureContents);
  const isOutside = (one) => {
    const { left, right, top, bottom } = one.getBoundingClientRect();
    return left < box.left || right > box.right || top < box.top || bottom > box.bottom;
  };
  const spills = (one) => one.scrollHeight > one.clientHeight + 2;
  const isCramped = parts[0].clientHeight < box.height / 2;
  return [
    ...[...parts, ...pictures].filter(isOutside),
    ...parts.filter(spills),
    ...(isCramped ? [parts[0]] : []),
  ].map((one) => one.className);
}

for (const [name, [attributes, picture]] of Object.entries(FIGURES)) {
  test(`${name} fits half a slide and a phone, for each kind of puzzle`, async ({ page, host }) => {
    await host(SLIDE);
    for (const preset of PUZZLES) {
      await page.setViewportSize({ width: 1280, height: 720 });
      const pair = ["en", "zh"].map((lang) => element(`${attributes} preset="${preset}" lang="${lang}"`));
      await page.evaluate((markup) => {
        for (const old of document.querySelectorAll("fewest-puzzle")) old.remove();
        document.body.insertAdjacentHTML("beforeend", markup);
      }, pair.join(""));
      const figures = await puzzleElement(page).all();
      for (const figure of figures) {
        await expect(picture(figure).first()).toBeVisible();
        await expect(counter(figure)).toHaveText(/^2 \//);
      }
      for (const width of [1280, 360]) {
        await page.setViewportSize({ width, height: 720 });
        for (const figure of figures)
          await expect.poll(() => figure.evaluate(misfits, SELECTORS), preset).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        if (width === 1280)
          expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
      }
    }
  });
}

test("a figure names its method, has few controls, and takes the keys", async ({ page, host }) => {
  const attributes = 'figure="tree" preset="knight-spirit" algorithm="idastar" heuristic="differences-1"';
  await host(element(`${attributes} style="height: 300px"`));
  await expect(part.figureMethod(page)).toHaveText("IDA* · Differences − 1");
  await expect(searchTree(page)).toBeVisible();
  const names = () => page.getByRole("button").evaluateAll((all) => all.map((one) => one.ariaLabel));
  await expect.poll(names).toEqual(["Step back", "Start playback", "Step forward", "Open in full"]);
  expect((await part.frame(page).boundingBox()).height).toBe(300);
  await press(page, "Step forward");
  await page.keyboard.press("PageDown");
  await expect(counter(page)).toHaveText(/^2 \//);
  expect(await violations(page, "fewest-puzzle")).toEqual([]);
  await puzzleElement(page).evaluate((figure) => figure.removeAttribute("figure"));
  await expect(page.getByRole("group", { name: "Mode" })).toBeVisible();
});

test("a figure opens in full at its step, keeps what is made there, and stays as it was", async ({
  page,
  host,
}) => {
  const listen = `<script>heard = []; for (const type of ["fewest-change", "keydown"]) addEventListener(type, () => heard.push(type))</script>`;
  await host(listen + element('figure="board" preset="guarini" step="3"'));
  await expect(counter(page)).toHaveText("3 / 16");
  await press(page, "Open in full");
  const full = page.getByRole("dialog");
  await expect(counter(full)).toHaveText("3 / 16");
  await press(full, "Draw");
  await typeText(full, "title: Mine\nmoves: step\nstart: 1.\ngoal: .1");
  await press(full, "Solution");
  await expect(part.title(full)).toHaveText("Mine");
  await page.keyboard.press("Escape");
  await expect(part.figureTitle(page)).toHaveText("Guarini's problem");
  await press(page, "Open in full");
  await expect(part.title(full)).toHaveText("Mine");
  await press(full, "Close");
  await press(page, "Step forward");
  await expect(counter(page)).toHaveText("4 / 16");
  await press(page, "Open in full");
  await expect(counter(full)).toHaveText("4 / 16");
  await page.keyboard.press("Control+z");
  await expect(part.title(full)).toHaveText("Mine");
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test("an element and a frame say what they cannot honour", async ({ page, host }) => {
  const frame = '<iframe src="index.html#v=1&embed=1&preset=guarini&mode=search&view=race"></iframe>';
  await host(element('mode="search" view="compare"') + frame);
  await expect(part.frameNotice(page)).toContainText(
    'view="compare" has no effect here. Write figure="compare".',
  );
  await expect(part.frameNotice(page.frameLocator("iframe"))).toHaveText(
    'view="race" is not understood. It can be: map, compare, audit, trace.',
  );
  await puzzleElement(page).evaluate((puzzle) => puzzle.removeAttribute("view"));
  await expect(part.frameNotice(page)).toHaveCount(0);
});

test("Share offers a figure first, and its preview is what both snippets show", async ({ page, serve }) => {
  const { hash } = new URL(presetLink("guarini", "&mode=search&view=map&algorithm=astar&step=5"));
  await page.goto((await serve()) + hash);
  await expect(counter(page)).toHaveText(/^5 \/ \d/);
  await press(page, "Share");
  await press(page, "Embed");
  const caption = part.figureCaption(page.getByRole("group", { name: "Preview" }));
  await expect(caption).toContainText("has taken 5 of 280 states");
  const previewed = await caption.innerText();
  const snippets = [/^Figure/, /^Frame/].map((name) => page.getByRole("textbox", { name }).inputValue());
  await page.goto(await serve((await Promise.all(snippets)).reverse().join("\n")));
  await puzzleElement(page).scrollIntoViewIfNeeded();
  const frame = page.frameLocator("iframe");
  for (const place of [page, frame]) await expect(part.figureCaption(place)).toHaveText(previewed);
  await expect(frame.getByRole("link", { name: "Open in full" })).toHaveAttribute(
    "href",
    /mode=search&view=map&algorithm=astar&heuristic=matching&step=5&v=1$/,
  );
});

test("a part of a picture does not take the style of a control or a thumbnail", async ({ page, host }) => {
  const blocks = element('figure="board" preset="huarong-dao" controls="none"');
  const atGoal = element('preset="knight-spirit" mode="search" algorithm="idastar" step="99"');
  await host(blocks + atGoal);
  await expect(part.figureBlockFaces(page).first()).toBeVisible();
  await puzzleElement(page).last().scrollIntoViewIfNeeded();
  await expect(part.solvedSentence(page)).toBeVisible();
  expect((await part.gaugeTrack(page).boundingBox()).width).toBeGreaterThan(300);
});
