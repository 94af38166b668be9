// The steps that the attributes tests share, with a browser and without one.

import { puzzleElement } from "./page";

export const LINE = "moves: step\nstart: 1...\ngoal: ...1";

export const EVENTS = ["change", "answer", "step", "goal", "error"];

export async function open(host, markup: string) {
  const log = `<script>seen = []; for (const name of ${JSON.stringify(EVENTS)})
    document.addEventListener("fewest-" + name, (event) => seen.push([name, event.detail.code ?? event.detail]));</script>`;
  await host(log + markup);
}

export const set = (page, attributes: Record<string, string | null>) =>
  puzzleElement(page).evaluate((element, all) => {
    for (const [name, value] of Object.entries(all)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);
