import { expect, test } from "./fixtures";
import { puzzleElement } from "./page";
import { part } from "./parts";

const LINE = "moves: step\nstart: 1...\ngoal: ...1";
const EVENTS = ["change", "answer", "step", "goal", "error"];

async function open(host, markup: string) {
  const log = `<script>seen = []; for (const name of ${JSON.stringify(EVENTS)})
    document.addEventListener("fewest-" + name, (event) => seen.push([name, event.detail.code ?? event.detail]));</script>`;
  await host(log + markup);
}

const set = (page, attributes: Record<string, string | null>) =>
  puzzleElement(page).evaluate((element, all) => {
    for (const [name, value] of Object.entries(all)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);

test("controls, theme, lang and the colour properties change the look", async ({ page, host }) => {
  await open(
    host,
    `<fewest-puzzle theme="dark" lang="zh" style="--fewest-square: rgb(1, 2, 3)">${LINE}</fewest-puzzle>`,
  );
  await expect(part.verdict(page)).toContainText("3 步");
  await expect(part.frame(page)).toHaveCSS("background-color", "rgb(20, 23, 28)");
  await expect(part.squares(page).first()).toHaveCSS("fill", "rgb(1, 2, 3)");
  await set(page, { theme: "projector", lang: "en", controls: "none" });
  await expect(part.frame(page)).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByRole("grid", { name: "Board" })).toBeVisible();
});
