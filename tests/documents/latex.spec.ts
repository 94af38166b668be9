// What every LaTeX file is made of.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { latexDocument } from "../../www/src/app/latex/document";
import { latexTable, TABLE_PREAMBLE } from "../../www/src/app/latex/table";
import { tex } from "../../www/src/app/latex/text";
import { compile } from "./pdf";

function compileBody(body: string) {
  const path = test.info().outputPath("document.tex");
  writeFileSync(path, latexDocument({ documentClass: "{article}", preamble: TABLE_PREAMBLE, body }));
  return compile(path);
}

for (const [program, text] of Object.entries({
  pdflatex: '[a_b] 5% \\input{x} $&#~^ "q" <<script>> -- | *',
  xelatex: '[a_b] 5% \\input{x} $&#~^ "q" <<script>> -- | * 中文',
})) {
  test(`${program} prints text as it was typed`, async () => {
    expect(await compileBody(tex(text))).toMatchObject({ program, warnings: [], text: `${text} 1` });
  });
}

test("pdflatex has every letter that is left to it", async () => {
  const symbols = Array.from({ length: 0x2200 }, (_, code) => tex(String.fromCodePoint(code)));
  const isLeft = (body: string) =>
    latexDocument({ documentClass: "", preamble: [], body }).includes("pdflatex");
  const compiled = await compileBody(`\\raggedright ${symbols.filter(isLeft).join("\n")}`);
  expect(compiled).toMatchObject({ program: "pdflatex", warnings: [] });
  expect(compiled.text).toContain("ß");
});

test("a long table repeats its headings, and loses no row", async () => {
  const rows = Array.from({ length: 70 }, (_, index) => [tex(`[row ${index}]`), ""]);
  const { pages, text } = await compileBody(
    latexTable({ columns: ["c", "p{4cm}"], headings: ["A", "B"], rows }),
  );
  expect(pages.map((page) => page.slice(0, 3))).toEqual(["A B", "A B"]);
  expect(text.match(/\[row \d+\]/g)).toHaveLength(70);
});
