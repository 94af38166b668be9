import { open, TITLE, TOYS } from "./export-tab";
import { save, textsOf } from "./exporting";
import { expect, test } from "./fixtures";

const puzzle = (moves: string, start: string, goal: string) =>
  `title: ${TITLE}\nmoves: ${moves}\nstart: ${start}\ngoal: ${goal}\n`;

const CASES = [
  { pieces: "toys", text: TOYS, credits: ["Material Design Icons"] },
  { pieces: "chessmen", text: puzzle("rook", "WW./...", ".../.WW"), credits: ["Font Awesome"] },
  {
    pieces: "a chessman and a flag",
    text: puzzle("rook", "W../...", ".../..W"),
    credits: ["Font Awesome", "Material Design Icons"],
  },
  { pieces: "tiles", text: puzzle("step", "12/.3", "12/3."), credits: [] },
];

for (const { pieces, text, credits } of CASES) {
  test(`pictures of ${pieces} credit the icons that they show`, async ({ page }) => {
    await open(page, text);
    for (const subject of ["Board", "Solution"]) {
      const texts = (await textsOf(page, subject)).replaceAll("|", "");
      expect(texts.match(/Font Awesome|Material Design Icons/g) ?? []).toEqual(credits);
    }
  });
}

test("the offline page carries the notices", async ({ page }) => {
  await open(page, TOYS);
  const { bytes } = await save(page, "Offline page", "HTML");
  expect(/\/\*! Fewest.*?\*\//s.exec(`${bytes}`)?.[0]).toMatch(
    /Arjun Barrett.*free of charge.*Google LLC.*Fonticons/s,
  );
});
