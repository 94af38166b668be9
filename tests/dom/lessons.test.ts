import { readLessons } from "../../scripts/build/lessons.mjs";
import { appUrl, press, pressInHeader } from "../browser/page";
import { part } from "../browser/parts";
import { expect, test } from "./fixtures";

const lessonLink = (id: string) => `${appUrl}#v=1&lesson=${id}`;

for (const [name, stored, shown] of [
  ["an earlier release", { revealed: [1, 40], slide: 3, scroll: { section: 40, top: 0 } }, /^1 \//],
  ["a longer edition", { revealed: [], press: 500 }, /^1 \//],
  ["a class that stopped half way", { revealed: [], press: 3 }, /^4 \//],
]) {
  test(`a lesson opens from the place that ${name} stored`, async ({ page }) => {
    await page.addInitScript((lesson) => history.replaceState({ lesson }, ""), stored);
    await page.goto(lessonLink("greedy"));
    await pressInHeader(page, "Present");
    await expect(part.slideNumber(page)).toHaveText(shown);
  });
}

test("a lesson restarts from Home, from its button, and once it has been given to its end", async ({
  page,
}) => {
  await page.addInitScript(() => {
    IntersectionObserver.prototype.observe = () => {};
  });
  await page.goto(lessonLink("greedy"));
  await pressInHeader(page, "Present");
  const place = part.slideNumber(page);
  for (const restart of [() => page.keyboard.press("Home"), () => press(page, "First slide")]) {
    await page.keyboard.press("ArrowDown");
    await expect(place).toHaveText(/^2 \//);
    await restart();
    await expect(place).toHaveText(/^1 \//);
  }
  const length = Number((await place.textContent()).split("/")[1]);
  for (let count = 1; count < length; count++) await page.keyboard.press("PageDown");
  await expect(place).toHaveText(`${length} / ${length}`);
  await press(page, "Stop presenting");
  await pressInHeader(page, "Present");
  await expect(place).toHaveText(`1 / ${length}`);
});

test("a figure of a state names its heuristic, and no search", async ({ page }) => {
  await page.goto(
    `${appUrl}#v=1&embed=1&figure=state&preset=knight-spirit&algorithm=astar&heuristic=differences&step=1`,
  );
  await expect(part.figureCaption(page)).toHaveText("At the start h = 6 differing cells");
  await expect(part.figureMethod(page)).toHaveText("Differences");
});

test("lessons are counted within their track, and the end of one track offers the other", async ({
  page,
}) => {
  await page.addInitScript(() => {
    IntersectionObserver.prototype.observe = () => {};
  });
  const lesson = page.getByRole("article");
  for (const [id, place, heading, offer] of [
    ["mazes", "A course in search · Lesson 2 of 5", "Next lesson", /Klotski/],
    ["dots", "A course in search · Lesson 5 of 5", "That is the end of “A course in search”.", /Moving Toys/],
    ["knight-spirit", "For contests · Lesson 3 of 3", "That is the end of “For contests”.", /Graph search/],
  ]) {
    await page.goto(lessonLink(id));
    await expect(lesson).toContainText(place);
    await expect(lesson.getByRole("heading", { name: heading })).toBeVisible();
    await expect(lesson.getByRole("link").last()).toHaveText(offer);
  }
});

test("an unknown lesson is named", async ({ page }) => {
  await page.goto(lessonLink("magic"));
  await expect(page.getByRole("alert")).toContainText("magic");
});

const WORDS = {
  en: { predict: /^Predict/, yours: "Your answer", compare: "Compare with ours", right: "Right" },
  zh: { predict: /^先猜一猜/, yours: "你的答案", compare: "对答案", right: "正确" },
};

const predictions = (page, lang = "en") => page.getByRole("group", { name: WORDS[lang].predict });

for (const { id, texts } of readLessons()) {
  for (const [lang, words] of Object.entries(WORDS)) {
    test(`every prediction of ${id} takes an answer before it shows ours, in ${lang}`, async ({ page }) => {
      // No figure comes into view, so none of their searches holds up the test.
      await page.addInitScript(() => {
        IntersectionObserver.prototype.observe = () => {};
      });
      await page.goto(`${lessonLink(id)}&lang=${lang}`);
      const questions = texts[lang].sections
        .flatMap(({ parts }) => parts)
        .filter(({ kind }) => kind === "question");
      await expect(predictions(page, lang)).toHaveCount(questions.length);
      for (const [index, { choices }] of questions.entries()) {
        const prediction = predictions(page, lang).nth(index);
        const answers = prediction.getByRole("definition");
        await expect(answers).toHaveCount(0);
        const right = choices?.find(({ isRight }) => isRight).text;
        if (!right) await prediction.getByRole("textbox", { name: words.yours }).fill("<b>7</b>");
        await press(prediction, right ?? words.compare);
        await expect(answers).toHaveCount(2);
        await expect(answers.first()).toHaveText(right ? `${right} ${words.right}` : "<b>7</b>");
      }
    });
  }
}

test("an empty answer shows nothing, and answering again takes ours away", async ({ page }) => {
  await page.goto(lessonLink("greedy"));
  const prediction = predictions(page).first();
  await prediction.getByRole("textbox").fill("  ");
  await press(prediction, "Compare with ours");
  await expect(prediction).toContainText("Write your answer first");
  await expect(page.getByText("takes over the trip")).toHaveCount(0);
  await press(prediction, "I don't know");
  await expect(prediction).toContainText(/I don't know.*takes over the trip/s);
  await press(prediction, "Answer again");
  await expect(page.getByText("takes over the trip")).toHaveCount(0);
});

test("a wrong choice is marked, and follows a change of language", async ({ page }) => {
  await page.goto(lessonLink("greedy"));
  await press(predictions(page).nth(2), "Yes");
  await expect(page.getByRole("definition").first()).toHaveText("Yes Not quite");
  await pressInHeader(page, "中文");
  await expect(page.getByRole("definition").first()).toHaveText("能 不对");
});

test("a prediction that an earlier release revealed shows our answer alone", async ({ page }) => {
  await page.addInitScript((lesson) => history.replaceState({ lesson }, ""), {
    revealed: [0, 1, 2, 3, 4, 5],
  });
  await page.goto(lessonLink("greedy"));
  await expect(predictions(page).first().getByRole("term")).toHaveText("Our answer");
});
