import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { readLessons } from "../../scripts/build/lessons.mjs";
import { deckOf } from "../../www/src/core/deck";
import { appUrl, expect, test } from "./fixtures";
import { press } from "./page";

const lessonLink = (id: string) => `${appUrl}#v=1&lesson=${id}`;

/** Every rule runs. Describing each node that passes would take most of the time. */
const violations = async (page: Page) =>
  (await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze()).violations;

/** The header is hidden while presenting. Figures keep their work when the language changes, so both are seen for the price of one. */
const switchLanguage = (page: Page) =>
  page.locator("header button", { hasText: /中文|English/ }).dispatchEvent("click");

/** Runs in the page. Names whatever is unfinished, refused, or outside its box, in the figures under `root`. */
function figureFaults(root: Element): string[] {
  return [...root.querySelectorAll("fewest-puzzle")].flatMap((element) => {
    const find = (selector: string) => element.shadowRoot.querySelector(selector);
    const { top, bottom } = element.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return [];
    const trouble = find(".working, .problem, .figure-box .notice");
    if (trouble) return [trouble.textContent];
    if (!find(":is(.figure-picture, .stage) > :not(.goal)")) return ["no picture"];
    if (find(".figure-caption .sentence")?.textContent.trim() === "") return ["no sentence"];
    const box = find(".figure-box > div") ?? find(".frame");
    const spills = box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    return spills ? ["a figure overflows"] : [];
  });
}

/** Runs in the page. Names whatever leaves the screen, or leaves a figure too little of it. */
function slideFaults(slide: Element): string[] {
  const faults = [...slide.querySelectorAll("p, h2, a, table, pre, fewest-puzzle")].flatMap((part) => {
    const { left, top, right, bottom, height } = part.getBoundingClientRect();
    const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const isCramped = part.localName === "fewest-puzzle" && height < 500;
    const scrolls = part.localName === "pre" && part.scrollWidth > part.clientWidth;
    return isOff || isCramped || scrolls ? [`${part.localName} does not fit`] : [];
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? [...faults, "the page scrolls"] : faults;
}

/** The bold words of an answer. */
const keyWords = (answer: { html: string }) => answer.html.match(/<strong>(.*?)<\/strong>/)[1];

test.use({ contextOptions: { reducedMotion: "reduce" } });

const SOON = { intervals: [20, 50, 100] };

for (const { id, texts } of readLessons()) {
  test(`${id} reads through on a phone, in both languages`, async ({ page }) => {
    // Axe goes twice over every dot and piece of a dozen figures.
    test.slow();
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(lessonLink(id));
    const [lesson, figures] = [page.locator(".lesson"), page.locator(".lesson fewest-puzzle")];
    const parts = texts.en.sections.flatMap(({ parts }) => parts);
    const all = parts.flatMap((part) => part.boards ?? part.board ?? []).length;
    await expect(lesson).toBeVisible();
    expect(await figures.count()).toBeLessThan(all);
    for (const question of await page.locator(".predict button").all()) await question.press("Enter");
    await expect(figures).toHaveCount(all);
    for (const figure of await figures.all()) {
      await figure.evaluate((one) => one.scrollIntoView({ block: "center" }));
      await expect.poll(() => lesson.evaluate(figureFaults), SOON).toEqual([]);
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
    await press(page, "Present");
    const slide = page.locator(".slide");
    const decks = { en: deckOf(texts.en), zh: deckOf(texts.zh) };
    const { length } = decks.en;
    expect(length).toBeLessThan(80);

    async function check(lang: string, index: number) {
      const faults = async () => [
        ...(await slide.evaluate(figureFaults)),
        ...(await slide.evaluate(slideFaults)),
      ];
      await expect.poll(faults, { ...SOON, message: `slide ${index + 1} in ${lang}` }).toEqual([]);
      if (decks[lang][index].line?.kind !== "question") return;
      const shown = await slide.locator(".words, figure").allTextContents();
      expect(shown.join(" ")).not.toContain(keyWords(decks[lang][index + 1].line));
    }

    // Each slide is seen in the language that the last was left in, and then in the other.
    const langs = ["en", "zh"];
    for (let index = 0; index < length; index++) {
      await expect(slide.locator(".place")).toHaveText(`${index + 1} / ${length}`);
      await check(langs[0], index);
      await switchLanguage(page);
      await check(langs.reverse()[0], index);
      await page.keyboard.press("PageDown");
    }
    await expect(slide.locator(".place")).toHaveText(`${length} / ${length}`);
  });
}

test("a lesson opens from the menu, takes a figure through its stops and back, and gives the board back", async ({
  page,
}) => {
  await page.goto(appUrl);
  await press(page, "Lessons");
  await page.getByRole("link", { name: /Why greedy fails/ }).click();
  await expect(page).toHaveURL(/#v=1&lesson=greedy$/);
  await press(page, "Present");
  const [line, counter] = [page.getByRole("heading", { level: 2 }), page.locator(".slide .counter")];
  const click = async (key: string, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  await click("PageDown", 4);
  await expect(line).toContainText("How many extra moves does the blocker cost?");
  expect(await violations(page)).toEqual([]);
  await click("PageDown");
  await expect(line).toContainText("takes over the trip");
  await expect(counter).toHaveText("0 / 4");

  // A figure that has the focus takes the arrows, and leaves the clicker to the deck.
  await page.locator(".slide fewest-puzzle").evaluate((figure) => figure.focus());
  await click("ArrowRight");
  await expect(counter).toHaveText("1 / 4");
  await click("PageDown", 2);
  await expect(counter).toHaveText("4 / 4");
  await click("PageDown");
  await expect(line).toContainText("Two pairs");
  for (const step of [4, 2, 0]) {
    await click("PageUp");
    await expect(counter).toHaveText(`${step} / 4`);
  }

  await press(page.locator(".slide"), "Open in full");
  await expect(page.getByRole("dialog")).toBeVisible();
  await click("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(line).toContainText("takes over the trip");

  await press(page, "Stop presenting");
  await page.goBack();
  await expect(page.locator("fewest-puzzle .title")).toHaveText("Knight Spirit");
});

test("a presented lesson keeps its place on reload", async ({ page }) => {
  await page.goto(lessonLink("greedy"));
  await press(page, "Present");
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate(() => history.state?.lesson?.press)).toBe(1);
  await page.reload();
  await press(page, "Present");
  await expect(page.locator(".slide .place")).toHaveText(/^2 \//);
});

for (const [name, stored, shown] of [
  ["an earlier release", { revealed: [1, 40], slide: 3, scroll: { section: 40, top: 0 } }, /^1 \//],
  ["a longer edition", { revealed: [], press: 500 }, /^(\d+) \/ \1$/],
]) {
  test(`a lesson opens from the place that ${name} stored`, async ({ page }) => {
    await page.addInitScript((lesson) => history.replaceState({ lesson }, ""), stored);
    await page.goto(lessonLink("greedy"));
    await press(page, "Present");
    await expect(page.locator(".slide .place")).toHaveText(shown);
  });
}

test("a lesson leads to the next, and the last to the editor", async ({ page }) => {
  await page.goto(lessonLink("knight-spirit"));
  await page
    .locator(".lesson")
    .getByRole("link", { name: /Heuristics/ })
    .click();
  await page.getByRole("link", { name: "Open the editor" }).click();
  await expect(page.locator(".cm-content")).toContainText("function h");
  await page.goBack();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Heuristics");
});

test("an unknown lesson is named", async ({ page }) => {
  await page.goto(lessonLink("magic"));
  await expect(page.getByRole("alert")).toContainText("magic");
});
