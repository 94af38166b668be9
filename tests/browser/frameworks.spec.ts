import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "esbuild";
import { compileScript, parse } from "vue/compiler-sfc";
import { root } from "../../scripts/shell.mjs";
import { example } from "./examples";
import { dist, expect, test } from "./fixtures";
import { counter, openMenu, press, puzzleElement } from "./page";
import { part } from "./parts";

/** A site whose script is `main`, bundled as a user's would be. It may import `component` as "component". */
async function siteOf(main: string, component = "") {
  const { outputFiles } = await build({
    stdin: { contents: main, resolveDir: root },
    bundle: true,
    write: false,
    jsx: "automatic",
    alias: { fewest: join(dist, "fewest.mjs") },
    plugins: [
      {
        name: "component",
        setup(bundler) {
          bundler.onResolve({ filter: /^component$/ }, ({ path }) => ({ path, namespace: path }));
          bundler.onLoad({ filter: /^component$/ }, () => ({
            contents: component,
            loader: "jsx",
            resolveDir: root,
          }));
        },
      },
    ],
  });
  return {
    html: '<!doctype html><main></main><script src="main.js"></script>',
    files: { "/main.js": outputFiles[0].text },
  };
}

function compiledVue(source: string): string {
  const templateParseOptions = { isCustomElement: (tag: string) => tag === "fewest-puzzle" };
  return compileScript(parse(source, { templateParseOptions }).descriptor, {
    id: "lesson",
    inlineTemplate: true,
  }).content;
}

/** Each defines `create`, which makes a node, and `show`, which renders it at once. */
const FRAMEWORKS = {
  React: {
    component: () => example("React"),
    prelude: `import { createElement as create } from "react";
      import { flushSync } from "react-dom";
      import { createRoot } from "react-dom/client";
      const root = createRoot(document.querySelector("main"));
      const show = (node) => flushSync(() => root.render(node));`,
  },
  Vue: {
    component: () => compiledVue(example("Vue")),
    prelude: `import { h as create, render } from "vue";
      const show = (node) => render(node, document.querySelector("main"));`,
  },
};

const LINE = "moves: step\nstart: 1...\ngoal: ...1";
const render = (page: Page, props: object) => page.evaluate((all) => renderPuzzle(all), props);

for (const [name, { component, prelude }] of Object.entries(FRAMEWORKS)) {
  const bare = () =>
    siteOf(
      `${prelude} import "fewest"; window.renderPuzzle = (props) => show(create("fewest-puzzle", props));`,
    );

  test(`the ${name} example plays to the end, rendering at each step`, async ({ page, serve }) => {
    await page.goto(
      await serve(
        await siteOf(`${prelude} import Lesson from "component"; show(create(Lesson));`, component()),
      ),
    );
    await expect(page.getByLabel("Speed")).toHaveValue("2");
    await openMenu(page);
    await page.getByLabel("Speed").selectOption("8");
    await press(page, "Start playback");
    await expect(page.getByText("Moves made: 16")).toBeVisible();
  });

  test(`in ${name} a property takes text, numbers and booleans`, async ({ page, serve }) => {
    await page.goto(await serve(await bare()));
    const verdict = part.verdict(page);
    for (const weight of ["2", 2]) {
      await render(page, {
        key: typeof weight,
        preset: "greedy-trap",
        algorithm: "astar",
        weight,
        step: "3",
      });
      await expect(verdict).toContainText("not proved");
      await expect(counter(page)).toHaveText(/^3 /);
    }
    for (const challenge of ["", "challenge", true, 1, false, 0, null, undefined]) {
      await render(page, { key: `${challenge}`, puzzle: LINE, challenge });
      if (challenge || challenge === "")
        await expect(page.getByRole("button", { name: "Solve" })).toBeVisible();
      else await expect(verdict).toContainText("3 moves");
    }
  });

  test(`in ${name} a property that is taken away goes back to its default`, async ({ page, serve }) => {
    await page.goto(await serve(await bare()));
    await page.evaluate(() => document.documentElement.setAttribute("lang", "zh"));
    const all = {
      puzzle: LINE,
      preset: "guarini",
      mode: "play",
      algorithm: "astar",
      heuristic: "distance",
      weight: 2,
      speed: "4",
      range: "1-2",
      controls: "none",
      theme: "dark",
      lang: "en",
      challenge: "",
      loop: true,
    };
    for (const nothing of [null, undefined]) {
      await render(page, all);
      await expect(part.frame(page)).toHaveClass(/bare/);
      await render(page, Object.fromEntries(Object.keys(all).map((key) => [key, nothing])));
      await expect(counter(page)).toHaveText("0 / 7");
      expect(await puzzleElement(page).evaluate((element) => element.getAttributeNames())).toEqual([]);
    }
  });
}
