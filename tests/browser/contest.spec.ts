import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { whySkipCompiler } from "../../scripts/setup/compiler.mjs";
import { compileReference, output } from "../reference";
import { expect, test } from "./fixtures";
import { pastWelcome, press } from "./page";

for (const [judge, lesson] of [["toys", "moving-toys"], ["knights", "knight-spirit"], ["uva10422"]]) {
  test(`the ${judge} files give their outputs under the judge and the reference program`, async ({
    page,
  }) => {
    await page.goto(pastWelcome);
    await press(page, "Teach");
    await press(page, "Contest files");
    await page.getByLabel("Problem").selectOption(judge);
    const saved = page.waitForEvent("download");
    await press(page, "Make and download");
    const files = unzipSync(readFileSync(await (await saved).path()));
    const program = lesson && !whySkipCompiler() && compileReference(lesson);
    const pairs = Array.from({ length: 10 }, (_, index) =>
      ["in", "out"].map((kind) => strFromU8(files[`${index + 1}.${kind}`])),
    );
    for (const [input, expected] of pairs) {
      expect(output("target/debug/fewest", ["judge", judge], input)).toBe(expected);
      if (program) expect(output(program, [], input)).toBe(expected);
    }
    expect(pairs[0][1]).toMatch(/^(Solvable in )?1\b/);
    expect(pairs[9][1]).toMatch({ toys: /^12\n$/, knights: /-1\n$/, uva10422: /Unsolvable.*\n$/ }[judge]);
    if (judge !== "toys") return;
    for (const [input, expected] of pairs.slice(7)) {
      const greedy = JSON.parse(
        output("target/debug/fewest", ["solve", "--json", "--algorithm", "greedy-pairing"], input),
      );
      expect(greedy.length).toBeGreaterThan(+expected);
    }
  });
}
