// The page against browser-compat data, for the browsers in scripts/build/browsers.mjs.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { OLDEST } from "../../scripts/build/browsers.mjs";
import { builtCss } from "../../scripts/build/css.mjs";
import { FEATURES } from "../../scripts/build/wasm.mjs";
import { root } from "../../scripts/shell.mjs";
import { unplaced } from "../../www/src/engine/fault";
import { say } from "../../www/src/i18n/messages";
import { LANGS } from "../../www/src/i18n/table";
import { unsupportedCss } from "../compat/css";
import { LIBRARY_GAPS, SOURCE_GAPS, STYLE_GAPS } from "../compat/gaps";
import { libraryCode } from "../compat/libraries";
import { unsupportedUses } from "../compat/script";
import { data, lacking } from "../compat/support";

function sources(extension: string): string[] {
  const folder = join(root, "www", "src");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(extension)).map((name) => join(folder, name));
}

function temporaryFile(name: string, text: string): string {
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Fails with the place of each use that is not a listed gap, and with each listed gap that nothing uses. */
function expectOnlyGaps(uses: { feature: string; place: string }[], gaps: Record<string, string>): void {
  const unlisted = uses.filter(({ feature }) => !Object.hasOwn(gaps, feature));
  expect({
    unsupported: unlisted.map(({ feature, place }) => `${feature} at ${place}`),
    listedButUnused: Object.keys(gaps).filter((gap) => !uses.some(({ feature }) => feature === gap)),
  }).toEqual({ unsupported: [], listedButUnused: [] });
}

test("the built style sheets use nothing that a supported browser lacks", () => {
  const uses = sources(".css").flatMap((path) =>
    unsupportedCss(builtCss(path)).map((fault) => ({
      feature: fault.startsWith("cursor:") ? "cursor" : fault,
      place: relative(root, path),
    })),
  );
  expectOnlyGaps(uses, STYLE_GAPS);
});

test.each([
  ["a { color: light-dark(red, blue) }", "light-dark()"],
  ["a { --edge: color-mix(in srgb, var(--face) 50%, red) }", "color-mix()"],
  ["@supports (display: grid) { a { color: oklch(70% 0.1 20) } }", "oklch()"],
  ["a { color: rgb(from red r g b) }", "relative colours"],
  ["a:not(:has(b)) { color: red }", ":has"],
  ["a { & b { color: red } }", "nesting"],
  ["a { field-sizing: content }", "field-sizing"],
  ["a { user-select: none }", "user-select"],
  ["a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
  ["a { height: 2lh }", "lh"],
  ["@starting-style { a { color: red } }", "@starting-style"],
  ["@media (scripting: none) { a { color: red } }", "@media (scripting)"],
])("the check of styles catches %s", (css, fault) => {
  expect(unsupportedCss(css)).toEqual([fault]);
});

/** A scan works out the types of many files, which on a busy machine can take over a minute. */
const SCAN = { timeout: 300_000 };

test("our sources use nothing that a supported browser lacks", SCAN, () => {
  const uses = unsupportedUses(sources(".ts")).map(({ feature, path, line }) => ({
    feature,
    place: `${relative(root, path)}:${line}`,
  }));
  expectOnlyGaps(uses, SOURCE_GAPS);
});

test("the bundled parts of the libraries use nothing that a supported browser lacks", SCAN, async () => {
  const code = await libraryCode();
  const lines = code.split("\n");
  const uses = unsupportedUses([temporaryFile("libraries.js", code)]).map(({ feature, line }) => ({
    feature,
    place: `${lines[line - 1]?.trim().slice(0, 120)}`,
  }));
  expectOnlyGaps(uses, LIBRARY_GAPS);
});

test("the check of scripts catches new APIs, with types or without, and no namesake", () => {
  const path = temporaryFile(
    "faulty.js",
    `[1].toSorted(); [1].map(String); URL.canParse(""); document.body.checkVisibility();
    new Set().values().map(String); Object.groupBy([], String); new Highlight(); requestIdleCallback(print);
    document.querySelector("a:has(b)"); export const untyped = (list) => list.toSpliced(1).map(String);
    ({ withResolvers() {} }).withResolvers();`,
  );
  expect(
    unsupportedUses([path])
      .map(({ feature }) => feature)
      .sort(),
  ).toEqual([
    ":has",
    "?.toSpliced",
    "Array.toSorted",
    "Element.checkVisibility",
    "Highlight",
    "Iterator.map",
    "Object.groupBy",
    "URL.canParse",
    "requestIdleCallback",
  ]);
});

test("the check of scripts gives the line of what an iPhone or Android lacks, however it is named", () => {
  const lines = [
    "void document.exitFullscreen();",
    "export const { fullscreenElement, title } = document;",
    "export const { fullscreenEnabled: enabled } = document;",
    'addEventListener("fullscreenchange", print); addEventListener("click", print);',
    `String.raw\`<p @click=\${print} @scrollend=\${print}>\`;`,
    'new SharedWorker("");',
  ];
  const uses = unsupportedUses([temporaryFile("faulty.ts", lines.join("\n"))]);
  expect(uses.map(({ line, feature }) => `${line}: ${feature}`).sort()).toEqual([
    "1: Document.exitFullscreen",
    "2: DocumentOrShadowRoot.fullscreenElement",
    "3: Document.fullscreenEnabled",
    "4: fullscreenchange event",
    "5: scrollend event",
    "6: SharedWorker",
  ]);
});

test("a partial implementation counts as missing", () => {
  expect(lacking(data.api.Document?.exitFullscreen)).toEqual(["safari_ios"]);
  expect(lacking(data.api.KeyboardEvent?.code)).toEqual(["chrome_android"]);
});

/** From Binaryen's names to those of the data. */
const WASM_FEATURES: Record<string, string> = {
  simd: "fixed-width-SIMD",
  "bulk-memory": "bulk-memory-operations",
  multivalue: "multi-value",
  "nontrapping-float-to-int": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
};

test.each(FEATURES)("every supported browser has the wasm feature %s", (name) => {
  const feature =
    name === "mutable-globals" ? data.webassembly.api?.Global : data.webassembly[WASM_FEATURES[name] ?? name];
  expect(feature?.__compat).toBeDefined();
  expect(lacking(feature)).toEqual([]);
});

test.each(LANGS)("an old browser is told the supported versions, in %s", (lang) => {
  const named = say(unplaced("no-simd"), lang).match(/[A-Z]\w+ [\d.]+/g);
  expect(named).toEqual([`Chrome ${OLDEST.chrome}`, `Firefox ${OLDEST.firefox}`, `Safari ${OLDEST.safari}`]);
});
