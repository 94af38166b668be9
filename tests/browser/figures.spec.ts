import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures";
import { move, presetLink, press, textBox } from "./page";

const element = (attributes) => `<fewest-puzzle ${attributes}></fewest-puzzle>`;
const counter = (place) => place.locator(".figure-bar .counter");

/** Each kind of figure, and what shows that its picture has come. */
const FIGURES = {
  "a solution": ['figure="board" step="2"', ".figure-picture > .board"],
  "a search's board": ['figure="board" mode="search" algorithm="astar" step="2"', ".pointable > .board"],
  "a tree": ['figure="tree" algorithm="astar" step="2"', ".tree svg.picture, canvas[data-painted]"],
  "a map": ['figure="map" algorithm="astar" step="2"', "canvas[data-painted]"],
};
const PUZZLES = ["greedy-trap", "guarini", "two-by-three", "huarong-dao", "quiet-street", "mud", "u-trap"];
const SLIDE = `<style>
  body { display: grid; grid-template: auto minmax(0, 1fr) / 1fr 1fr; gap: 20px; height: 680px; margin: 20px }
  h1 { grid-column: 1 / 3; margin: 0 }
  @media (width < 400px) { body { display: block; margin: 0 } }
</style><h1>A slide</h1>`;

/** The parts of a figure that stick out of its element, or lie over the part after them. */
function misfits(host) {
  const box = host.getBoundingClientRect();
  const parts = [...host.shadowRoot.querySelectorAll("figure > *, .figure-bar")];
  const pictures = host.shadowRoot.querySelectorAll(".board, .chart, canvas, .button, .counter");
  const isOutside = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return left < box.left || right > box.right || top < box.top || bottom > box.bottom;
  };
  const spills = (part) => part.scrollHeight > part.clientHeight + 2;
  const isCramped = parts[0].clientHeight < box.height / 2;
  return [
    ...[...parts, ...pictures].filter(isOutside),
    ...parts.filter(spills),
    ...(isCramped ? [parts[0]] : []),
  ].map((part) => part.className);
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
      const figures = await page.locator("fewest-puzzle").all();
      for (const figure of figures) {
        await expect(figure.locator(picture).first()).toBeVisible();
        await expect(counter(figure)).toHaveText(/^2 \//);
      }
      for (const width of [1280, 360]) {
        await page.setViewportSize({ width, height: 720 });
        for (const figure of figures) await expect.poll(() => figure.evaluate(misfits), preset).toEqual([]);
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
  await expect(page.locator(".figure-name strong")).toHaveText("IDA* · Differences − 1");
  await expect(page.locator(".tree svg.picture")).toBeVisible();
  const names = () => page.getByRole("button").evaluateAll((all) => all.map((one) => one.ariaLabel));
  await expect.poll(names).toEqual(["Step back", "Start playback", "Step forward", "Open in full"]);
  expect((await page.locator(".frame").boundingBox()).height).toBe(300);
  await press(page, "Step forward");
  await page.keyboard.press("PageDown");
  await expect(counter(page)).toHaveText(/^2 \//);
  expect((await new AxeBuilder({ page }).include("fewest-puzzle").analyze()).violations).toEqual([]);
  await page.locator("fewest-puzzle").evaluate((figure) => figure.removeAttribute("figure"));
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
  await expect(full.locator(".counter")).toHaveText("3 / 16");
  await press(full, "Draw");
  await textBox(full).fill("title: Mine\nmoves: step\nstart: 1.\ngoal: .1");
  await press(full, "Solution");
  await expect(full.locator(".title")).toHaveText("Mine");
  await page.keyboard.press("Escape");
  await expect(page.locator(".figure-title")).toHaveText("Guarini's problem");
  await press(page, "Open in full");
  await expect(full.locator(".title")).toHaveText("Mine");
  await press(full, "Close");
  await press(page, "Step forward");
  await expect(counter(page)).toHaveText("4 / 16");
  await press(page, "Open in full");
  await expect(full.locator(".counter")).toHaveText("4 / 16");
  await page.keyboard.press("Control+z");
  await expect(full.locator(".title")).toHaveText("Mine");
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test("a figure can be played by hand, and a challenge keeps its answer until it is asked", async ({
  page,
  host,
}) => {
  await host(
    element('figure="board" mode="play" challenge puzzle="moves: step&#10;start: 1..&#10;goal: .1."'),
  );
  await move(page, "a1", "b1");
  await expect(page.locator(".sentence")).toContainText("1 move");
  await page.locator("fewest-puzzle").evaluate((figure) => figure.setAttribute("mode", "watch"));
  await expect(page.locator(".sentence")).not.toContainText("1 move");
  await press(page, "Solve");
  await expect(page.locator(".sentence")).toHaveText("1 move · proved shortest");
});

test("an element and a frame say what they cannot honour", async ({ page, host }) => {
  const frame = '<iframe src="index.html#v=1&embed=1&preset=guarini&mode=search&view=race"></iframe>';
  await host(element('mode="search" view="compare"') + frame);
  await expect(page.locator(".frame > .notice")).toContainText('view="compare" needs the app');
  await expect(page.frameLocator("iframe").locator(".frame > .notice")).toHaveText(
    'view="race" is not understood. It can be: map, compare, audit, trace.',
  );
  await page.locator("fewest-puzzle").evaluate((puzzle) => puzzle.removeAttribute("view"));
  await expect(page.locator(".frame > .notice")).toHaveCount(0);
});

test("Share offers a figure first, and its preview is what both snippets show", async ({ page, serve }) => {
  const { hash } = new URL(presetLink("guarini", "&mode=search&view=map&algorithm=astar&step=5"));
  await page.goto((await serve()) + hash);
  await expect(page.locator(".counter")).toHaveText(/^5 \/ \d/);
  await press(page, "Share");
  await press(page, "Embed");
  const caption = page.getByRole("group", { name: "Preview" }).locator("figcaption .sentence");
  await expect(caption).toContainText("has taken 5 of 280 positions");
  const previewed = await caption.innerText();
  const snippets = [/^Figure/, /^Frame/].map((name) => page.getByRole("textbox", { name }).inputValue());
  await page.goto(await serve((await Promise.all(snippets)).reverse().join("\n")));
  await page.locator("fewest-puzzle").scrollIntoViewIfNeeded();
  const frame = page.frameLocator("iframe");
  for (const place of [page, frame])
    await expect(place.locator("figcaption .sentence")).toHaveText(previewed);
  await expect(frame.getByRole("link", { name: "Open in full" })).toHaveAttribute(
    "href",
    /mode=search&view=map&algorithm=astar&step=5$/,
  );
});

test("a part of a picture does not take the style of a control or a thumbnail", async ({ page, host }) => {
  const blocks = element('figure="board" preset="huarong-dao" controls="none"');
  const atGoal = element('preset="knight-spirit" mode="search" algorithm="idastar" step="99"');
  await host(blocks + atGoal);
  await expect(page.locator(".figure-picture > .board .top-face").first()).toBeVisible();
  await page.locator("fewest-puzzle").last().scrollIntoViewIfNeeded();
  await expect(page.locator(".sentence.solved")).toBeVisible();
  expect((await page.locator(".gauge .track").boundingBox()).width).toBeGreaterThan(300);
});
