// Reading the files that the Export tab saves.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { card, TITLE } from "./export-tab";
import { expect, test } from "./fixtures";
import { press } from "./page";

export async function save(page: Page, name: string, format: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(card(page, name), format)]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return { path, name: file.suggestedFilename(), bytes: readFileSync(path) };
}

/** Checks that an SVG stands alone and that the PNG is its double, and gives its texts. */
export async function textsOf(page: Page, name: string) {
  const source = `${(await save(page, name, "SVG")).bytes}`;
  expect(source).not.toMatch(/var\(|light-dark|color\(|class=|style|foreignObject|<img|<script/);
  const png = (await save(page, name, "PNG")).bytes.toString("base64");
  const read = await page.evaluate(
    async ({ source, png }) => {
      const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      return {
        errors: root.querySelectorAll("parsererror").length,
        scale: image.width / Number(root.getAttribute("width")),
        title: root.querySelector("title")?.textContent,
        texts: [...root.querySelectorAll("text")].map((text) => text.textContent),
      };
    },
    { source, png },
  );
  expect(read).toMatchObject({ errors: 0, scale: 2, title: TITLE });
  return read.texts.join("|");
}

/** The files of a zip, by their paths. */
export function unzipped(bytes: Buffer): Record<string, Buffer> {
  return Object.fromEntries(
    Object.entries(unzipSync(bytes)).map(([path, file]) => [path, Buffer.from(file)]),
  );
}
