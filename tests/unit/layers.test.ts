// The page's layers, as docs/architecture.md gives them. Paths are from the repository's root.

import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";
import { parseAst } from "vitest/node";

/** From the top. A file may import from its own layer and from those below. */
const LAYERS = [
  ["www/src/app", "www/src/export"],
  ["www/src/elements", "www/src/script", "www/src/fewest", "www/src/index"],
  ["www/src/render", "www/src/styles"],
  ["www/src/state"],
  ["www/src/model"],
  ["www/presets"],
  ["www/src/i18n"],
  ["www/src/engine"],
  // Types and data, which import nothing.
  ["www/fewest", "www/src/assets", "www/generated", "locales"],
];

/** All else that the build generates is the wasm, or holds its bindings. */
const GENERATED_LESSONS = "www/generated/lessons.js";

/** The text of each file, by its path. */
type Sources = Record<string, string>;

function layerOf(path: string): number | undefined {
  const module = path.replace(/(\.d)?\.[jt]s$/, "");
  const layer = LAYERS.findIndex((places) => places.some((place) => `${module}/`.startsWith(`${place}/`)));
  return layer < 0 ? undefined : layer;
}

/** The modules named under a node of the syntax tree, with `undefined` for a name that is computed. */
function specifiersIn(node: unknown): (string | undefined)[] {
  if (typeof node !== "object" || node === null) return [];
  const { type = "", source } = node as { type?: string; source?: { value?: string } | null };
  const own = /Import|Export/.test(type) && source ? [source.value] : [];
  return [...own, ...Object.values(node).flatMap(specifiersIn)];
}

function importFault(file: string, layer: number, specifier: string | undefined): string | undefined {
  if (specifier === undefined) return `${file} has a computed import`;
  if (!specifier.startsWith(".")) return undefined;
  const target = posix.join(posix.dirname(file), specifier);
  const targetLayer = layerOf(target);
  if (targetLayer === undefined) return `${file} imports ${target}, which is in no layer`;
  if (targetLayer < layer) return `${file} imports ${target}, which is above it`;
  const isWasm = target.startsWith("www/generated/") && target !== GENERATED_LESSONS;
  return isWasm && !file.startsWith("www/src/engine/") ? `${file} imports the wasm` : undefined;
}

function importsOf(file: string, text: string): (string | undefined)[] {
  if (!/\.[cm]?[jt]s$/.test(file)) return [];
  return specifiersIn(parseAst(text, { lang: file.endsWith(".d.ts") ? "dts" : "ts" }));
}

function faultsOf(sources: Sources): string[] {
  return Object.entries(sources).flatMap(([file, text]) => {
    const layer = layerOf(file);
    if (layer === undefined) return [`${file} is in no layer`];
    return importsOf(file, text).flatMap((specifier) => importFault(file, layer, specifier) ?? []);
  });
}

function read(folder: string): Sources {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter(
    (entry) => entry.isFile() && !/^(\.|Thumbs\.db$|desktop\.ini$)/.test(entry.name),
  );
  const paths = files.map(({ parentPath, name }) => `${parentPath.replaceAll(sep, "/")}/${name}`);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
}

test("no import goes against the layers", () => {
  const sources = { ...read("www/src"), ...read("www/presets") };
  expect(Object.keys(sources)).toContain("www/src/elements/search/search.ts");
  expect(faultsOf(sources)).toEqual([]);
});

test.each([
  'import { still } from "../render/scene";',
  'import type { Scene } from "../render/scene";',
  'import { type Scene } from "../render/scene";',
  'import "../render/scene";',
  'export * from "../render/scene";',
  'export type { Scene } from "../render/scene";',
  'const load = () => import("../render/scene");',
  'type Scene = import("../render/scene").Scene;',
  'import "../render/scene";',
])("an import from above is found: %s", (text) => {
  expect(faultsOf({ "www/src/model/bad.ts": text })).toEqual([
    "www/src/model/bad.ts imports www/src/render/scene, which is above it",
  ]);
  expect(faultsOf({ "www/src/elements/good.ts": text })).toEqual([]);
});

test("only the engine may import the wasm", () => {
  const text = 'import type { Board } from "../../generated/fewest.js";';
  expect(faultsOf({ "www/src/app/bad.ts": text, "www/src/engine/good.ts": text })).toEqual([
    "www/src/app/bad.ts imports the wasm",
  ]);
});

test("a folder in no layer is found, and so is an import from it", () => {
  expect(faultsOf({ "www/src/models/a.ts": "", "www/src/app/b.ts": 'import "../models/a";' })).toEqual([
    "www/src/models/a.ts is in no layer",
    "www/src/app/b.ts imports www/src/models/a, which is in no layer",
  ]);
});

test("an import that can't be checked is refused", () => {
  expect(faultsOf({ "www/src/app/bad.ts": "import(name);" })).toEqual([
    "www/src/app/bad.ts has a computed import",
  ]);
});
