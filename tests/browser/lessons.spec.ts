import type { Page } from "@playwright/test";
import { readLessons } from "../../scripts/build/lessons.mjs";
import { lessonSlides } from "../../www/src/app/lessons/deck";
import { LANGS } from "../../www/src/i18n/table";
import { violations } from "./axe";
import { appUrl, expect, test } from "./fixtures";
import { button, counter, pastWelcome, press, pressInHeader, puzzleElement } from "./page";
import { part, SELECTORS } from "./parts";

const lessonLink = (id: string) => `${appUrl}#v=1&lesson=${id}`;

/** The header is hidden while presenting. Figures keep their work when the language changes, so both are seen for the price of one. */
const switchLanguage = (page: Page) =>
  page.getByRole("button", { name: /中文|English/, includeHidden: true }).dispatchEvent("click");

/** Runs in the page. Names whatever is unfinished, refused, or outside its box, in the figures under `root`. */
function figureFaults(root: Element, selectors): string[] {
  return [...root.querySelectorAll("fewest-puzzle")].flatMap((element) => {
    const find = (selector: string) => element.shadowRoot.querySelector(selector);
    const { top, bottom } = element.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return [];
    const trouble = find(selectors.figureTrouble);
    if (trouble) return [trouble.textContent];
    if (!find(selectors.figurePicture)) return ["no picture"];
    if (find(selectors.figureCaption)?.textContent.trim() === "") return ["no sentence"];
    const box = find(selectors.figureBox) ?? find(selectors.frame);
    const spills = box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    return spills ? ["a figure overflows"] : [];
  });
}

/** Runs in the page. Names whatever leaves the screen, or leaves a figure too little of it. */
function slideFaults(slide: Element, leastHeight: number): string[] {
  const faults = [...slide.querySelectorAll("p, h2, a, table, pre, fewest-puzzle")].flatMap((one) => {
    const { left, top, right, bottom, height } = one.getBoundingClientRect();
    const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const isCramped = one.localName === "fewest-puzzle" && height < leastHeight;
    const scrolls = one.localName === "pre" && one.scrollWidth > one.clientWidth;
    return isOff || isCramped || scrolls ? [`${one.localName} does not fit`] : [];
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? [...faults, "the page scrolls"] : faults;
}

/** The bold words of an answer. */
const keyWords = (answer: { html: string }) => answer.html.match(/<strong>(.*?)<\/strong>/)[1];

test.use({ contextOptions: { reducedMotion: "reduce" } });

const SOON = { intervals: [20, 50, 100] };

/** The lesson's first figure is drawn, and all of it is on the screen, in both languages. */
async function expectCoverInView(page: Page) {
  const lesson = page.getByRole("article");
  for (const _ of LANGS) {
    await expect(puzzleElement(lesson).first()).toBeInViewport({ ratio: 1 });
    await expect.poll(() => lesson.evaluate(figureFaults, SELECTORS), SOON).toEqual([]);
    await switchLanguage(page);
  }
}

test("the list has a picture for each lesson, and fits a laptop whole and a phone's width", async ({
  page,
}) => {
  await page.goto(pastWelcome);
  await press(page, "Lessons");
  const cards = page.getByRole("dialog").getByRole("link");
  await expect(cards.filter({ has: page.getByRole("img", { includeHidden: true }) })).toHaveCount(
    readLessons().length,
  );
  for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 360, height: 740 });
  const spilling = await cards.evaluateAll((all) =>
    all.filter(
      (card) => card.scrollWidth > card.clientWidth || card.getBoundingClientRect().right > innerWidth,
    ),
  );
  expect(spilling).toEqual([]);
});

for (const { id, texts } of readLessons()) {
  test(`${id} reads through on a phone, in both languages`, async ({ page }) => {
    // Axe goes twice over every dot and piece of a dozen figures.
    test.slow();
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(lessonLink(id));
    await expectCoverInView(page);
    const [lesson, figures] = [page.getByRole("article"), puzzleElement(page.getByRole("article"))];
    const parts = texts.en.sections.flatMap(({ parts }) => parts);
    const all = [texts.en.cover, ...parts].flatMap((one) => one.boards ?? one.board ?? []).length;
    await expect(lesson).toBeVisible();
    expect(await figures.count()).toBeLessThan(all);
    for (const prediction of await page.getByRole("group", { name: /^Predict/ }).all())
      await button(prediction, "I don't know").press("Enter");
    await expect(figures).toHaveCount(all);
    for (const figure of await figures.all()) {
      await figure.evaluate((one) => one.scrollIntoView({ block: "center" }));
      await expect.poll(() => lesson.evaluate(figureFaults, SELECTORS), SOON).toEqual([]);
    }
    for (const { title } of [texts.en, texts.zh]) {
      await expect(page.getByRole("heading", { level: 2 })).toHaveText(title);
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect(await violations(page)).toEqual([]);
      await switchLanguage(page);
    }
  });

  test(`${id} is presented to its end in under 80 presses, and every slide fits`, async ({ page }) => {
    await page.goto(lessonLink(id));
    await expectCoverInView(page);
    await pressInHeader(page, "Present");
    const slide = part.slide(page);
    await expect(puzzleElement(slide)).toHaveCount(1);
    const decks = { en: lessonSlides(texts.en), zh: lessonSlides(texts.zh) };
    const { length } = decks.en;
    expect(length).toBeLessThan(80);

    async function check(lang: string, index: number) {
      const faults = async () => [
        ...(await slide.evaluate(figureFaults, SELECTORS)),
        ...(await slide.evaluate(slideFaults, 500)),
      ];
      await expect.poll(faults, { ...SOON, message: `slide ${index + 1} in ${lang}` }).toEqual([]);
      if (decks[lang][index].line?.kind !== "question") return;
      const shown = await part.slideWords(page).or(slide.getByRole("figure")).allTextContents();
      expect(shown.join(" ")).not.toContain(keyWords(decks[lang][index + 1].line));
    }

    // Each slide is seen in the language that the last was left in, and then in the other.
    const langs = ["en", "zh"];
    for (let index = 0; index < length; index++) {
      await expect(part.slideNumber(page)).toHaveText(`${index + 1} / ${length}`);
      await check(langs[0], index);
      await switchLanguage(page);
      await check(langs.reverse()[0], index);
      await page.keyboard.press("PageDown");
    }
    await expect(part.slideNumber(page)).toHaveText(`${length} / ${length}`);
  });
}

test("on a phone, slides with two figures or with code need no scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [id, words] of [
    ["graphs", "Pitesti, whose"],
    ["mazes", "The lowest <strong>g + h"],
    ["heuristics", "Your turn"],
  ]) {
    const { texts } = readLessons().find((lesson) => lesson.id === id);
    const index = lessonSlides(texts.en).findIndex(({ line }) => line?.html.includes(words));
    await page.goto(lessonLink(id));
    await page.evaluate((press) => history.replaceState({ lesson: { press } }, ""), index);
    await page.reload();
    await pressInHeader(page, "Present");
    await expect(part.slideNumber(page)).toContainText(`${index + 1} /`);
    const slide = part.slide(page);
    await expect.poll(() => slide.evaluate(figureFaults, SELECTORS), SOON).toEqual([]);
    expect(await slide.evaluate(slideFaults, 240)).toEqual([]);
  }
});

test("a lesson opens from the menu, takes a figure through its stops and back, and gives the board back", async ({
  page,
}) => {
  await page.goto(pastWelcome);
  await press(page, "Lessons");
  await page.getByRole("link", { name: /Why greedy pairing fails/ }).click();
  await expect(page).toHaveURL(/#v=1&lesson=greedy$/);
  await pressInHeader(page, "Present");
  const [line, figureStep] = [
    page.getByRole("heading", { level: 2 }),
    counter(puzzleElement(part.slide(page))),
  ];
  const click = async (key: string, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  await click("PageDown", 4);
  await expect(line).toContainText("How many extra moves does the blocker cost?");
  expect(await violations(page)).toEqual([]);
  await click("PageDown");
  await expect(line).toContainText("takes over the trip");
  await expect(figureStep).toHaveText("0 / 4");

  // A figure that has the focus takes the arrows, and leaves the clicker to the deck.
  await puzzleElement(part.slide(page)).evaluate((figure) => figure.focus());
  await click("ArrowRight");
  await expect(figureStep).toHaveText("1 / 4");
  await click("PageDown", 2);
  await expect(figureStep).toHaveText("4 / 4");
  await click("PageDown");
  await expect(line).toContainText("Two pairs");
  for (const step of [4, 2, 0]) {
    await click("PageUp");
    await expect(figureStep).toHaveText(`${step} / 4`);
  }

  await press(part.slide(page), "Open in full");
  await expect(page.getByRole("dialog")).toBeVisible();
  await click("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(line).toContainText("takes over the trip");

  await press(page, "Stop presenting");
  await page.goBack();
  await expect(part.title(page)).toHaveText("Knight Spirit");
});

test("a prediction is answered by keyboard or by a double click, and the answers outlast a reload", async ({
  page,
}) => {
  await page.goto(lessonLink("greedy"));
  const predictions = page.getByRole("group", { name: /^Predict/ });
  const [written, chosen] = [predictions.first(), predictions.nth(2)];
  await written.getByRole("textbox", { name: "Your answer" }).pressSequentially("two more?");
  await page.keyboard.press("Enter");
  await expect(written).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(written, "Answer again")).toBeFocused();
  await button(chosen, "No").dblclick();
  await expect(chosen).toContainText("Right");
  expect(await violations(page)).toEqual([]);
  await expect.poll(() => page.evaluate(() => history.state?.lesson?.revealed.length)).toBe(2);
  await page.reload();
  await expect(written.getByRole("definition")).toHaveText(["two more?", /takes over the trip/]);
  await expect(chosen.getByRole("definition")).toHaveText(["No Right", /Nothing ties/]);
});

test("a presented lesson keeps its place on reload", async ({ page }) => {
  await page.goto(lessonLink("greedy"));
  await pressInHeader(page, "Present");
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate(() => history.state?.lesson?.press)).toBe(1);
  await page.reload();
  await pressInHeader(page, "Present");
  await expect(part.slideNumber(page)).toHaveText(/^2 \//);
});

test("a lesson leads to the next, and that to the editor", async ({ page }) => {
  await page.goto(lessonLink("klotski"));
  await page
    .getByRole("article")
    .getByRole("link", { name: /Admissible heuristics/ })
    .click();
  await page.getByRole("link", { name: "Open the editor" }).click();
  await expect(page.getByRole("textbox", { name: "Your function, in JavaScript" })).toContainText(
    "function h",
  );
  await page.goBack();
  await expect(page.getByRole("heading", { level: 2 })).toContainText("Admissible heuristics");
});

test("a search's written frontier follows the graph beside it", async ({ page }) => {
  await page.goto(lessonLink("graphs"));
  const figures = puzzleElement(page.getByRole("article"));
  const [graph, written] = [figures.nth(1), figures.nth(2)];
  await graph.scrollIntoViewIfNeeded();
  const expanded = written.getByRole("list").last().getByRole("listitem");
  await expect(expanded).toHaveText(["S"]);
  await expect(written.getByRole("button")).toHaveCount(0);
  await graph.evaluate((figure) => figure.focus());
  await page.keyboard.press("ArrowRight");
  await expect(expanded).toHaveText(["S", "A"]);
});
