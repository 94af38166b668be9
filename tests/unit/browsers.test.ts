// The page against browser-compat data, for the browsers in scripts/build/browsers.mjs.

import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { OLDEST } from "../../scripts/build/browsers.mjs";
import { builtCss } from "../../scripts/build/css.mjs";
import { FEATURES } from "../../scripts/build/wasm.mjs";
import { dist, root } from "../../scripts/shell.mjs";
import { unplaced } from "../../www/src/engine/fault";
import { say } from "../../www/src/i18n/messages";
import { LANGS } from "../../www/src/i18n/table";
import { unsupportedCss } from "../compat/css";
import { unsupportedApis } from "../compat/script";
import { data, lacking } from "../compat/support";

function sources(extension: string): string[] {
  const folder = join(root, "www", "src");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(extension)).map((name) => join(folder, name));
}

/** What a browser may ignore, and why that does no harm. */
const OPTIONAL_CSS: Record<string, string> = {
  "-webkit-tap-highlight-color": "a browser without it has no highlight to hide",
  "break-after: avoid": "a printed heading may end a page",
  cursor: "iOS has no pointer to shape",
  "forced-color-adjust": "Safari forces no colours",
  resize: "iOS has no handle to hide",
  "scrollbar-width": "the scroll bar has its usual width",
};

const because = (reason: string, names: string) =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, reason]));

/** What the libraries use only where it exists, and their own names that a new API shares. */
const OPTIONAL_APIS: Record<string, string> = {
  "?.capture": "Lit's own",
  "?.captureStackTrace": "fflate tests for it",
  "?.createPolicy": "Lit tests for Trusted Types",
  "?.detached": "wasm-bindgen compares buffers where it is undefined",
  "?.details": "a message's own",
  "?.element": "Lit's own",
  "?.emptyScript": "Lit tests for Trusted Types",
  "?.memory": "the wasm's own",
  "?.properties": "Lit's own",
  "Symbol.dispose": "wasm-bindgen tests for it",
  ...because("CodeMirror's own", "?.address ?.closedBy ?.config ?.phrases ?.remote"),
  ...because(
    "CodeMirror tests for it",
    "?.EditContext ?.getComposedRanges ?.isInputPending ?.scheduling Intl.Segmenter requestIdleCallback",
  ),
  ...because(
    "CodeMirror uses it only with an EditContext",
    `?.editContext ?.getTextFormats ?.rangeEnd ?.rangeStart ?.underlineStyle ?.underlineThickness
    ?.updateCharacterBounds ?.updateRangeEnd ?.updateRangeStart ?.updateSelectionBounds ?.updateText`,
  ),
  ...because("CodeMirror uses it only with requestIdleCallback", "?.timeRemaining cancelIdleCallback"),
  "?.targetTouches": "CodeMirror reads it only from a touch",
};

test("the built style sheets use nothing that a supported browser lacks", () => {
  const faults = new Set(sources(".css").flatMap((path) => unsupportedCss(builtCss(path))));
  const named = [...faults].map((fault) => (fault.startsWith("cursor:") ? "cursor" : fault));
  expect(new Set(named)).toEqual(new Set(Object.keys(OPTIONAL_CSS)));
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

/** It types every script, which on a busy machine takes over a minute. */
const WHOLE_SCAN_MS = 300_000;

test(
  "the scripts, with their libraries, use nothing that a supported browser lacks",
  () => {
    // The sources have types, and include the worker. The built scripts have the libraries.
    const paths = [
      ...sources(".ts"),
      join(root, "www/generated/fewest.js"),
      join(dist, "app.js"),
      join(dist, "fewest.js"),
    ];
    expect(unsupportedApis(paths)).toEqual(Object.keys(OPTIONAL_APIS).sort());
  },
  WHOLE_SCAN_MS,
);

test("the check of scripts catches new APIs, with types or without, and no namesake", () => {
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "faulty.js");
  writeFileSync(
    path,
    `[1].toSorted(); [1].map(String); URL.canParse(""); document.body.checkVisibility();
    new Set().values().map(String); Object.groupBy([], String); new Highlight(); requestIdleCallback(print);
    document.querySelector("a:has(b)"); export const untyped = (list) => list.toSpliced(1).map(String);
    ({ withResolvers() {} }).withResolvers();`,
  );
  expect(unsupportedApis([path])).toEqual([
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
