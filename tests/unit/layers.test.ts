// The page's layers, as docs/architecture.md gives them. Paths are from the repository's root.

import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";
import { parseAst } from "vitest/node";

const FEATURES = [
  "audit",
  "heuristic",
  "compare",
  "quiz",
  "trace",
  "play",
  "solution",
  "search",
  "map",
  "draw",
];
const SHARED_BY_FEATURES = ["reading", "strategy"];

/** From the top. A file may import from its own layer and from those below. */
const LAYERS = [
  ["www/src/app"],
  ["www/src/element", "www/src/script", "www/src/fewest", "www/src/index"],
  ["tabs", "labs", "links", "stored"].map((registry) => `www/src/features/${registry}`),
  ...[...FEATURES, ...SHARED_BY_FEATURES].map((feature) => [`www/src/features/${feature}`]),
  ["www/src/core"],
  ["www/src/kinds"],
  ["www/src/ui"],
  ["www/presets"],
  ["www/src/i18n"],
  ["www/src/engine"],
  // Types and data, which import nothing.
  ["www/fewest", "www/src/assets", "www/generated", "locales"],
];

/** All else that the build generates is the wasm, or holds its bindings. */
const GENERATED_PROSE = ["lessons", "guides", "guide-pictures"].map((name) => `www/generated/${name}.js`);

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
  const isWasm = target.startsWith("www/generated/") && !GENERATED_PROSE.includes(target);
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
  expect(Object.keys(sources)).toContain("www/src/features/search/view.ts");
  expect(faultsOf(sources)).toEqual([]);
});

test("no file imports itself through others, even for a type", () => {
  const sources = read("www/src");
  const resolved = (file: string, specifier = "") => {
    const target = posix.join(posix.dirname(file), specifier);
    return [`${target}.ts`, `${target}/index.ts`].filter(
      (path) => specifier.startsWith(".") && path in sources,
    );
  };
  const circles: string[] = [];
  const cleared = new Set<string>();
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (path.includes(file) || cleared.has(file)) return;
    for (const specifier of importsOf(file, sources[file]))
      for (const target of resolved(file, specifier)) visit(target, [...path, file]);
    cleared.add(file);
  };
  for (const file of Object.keys(sources)) visit(file, []);
  expect(circles).toEqual([]);
});

test("only the kinds ask which kind a puzzle is", () => {
  const asks = /\b(isGraph|kindNameOf|isMaze|isLargeMaze|isFine|hasBlocks|hasFlag)\(/;
  const others = Object.entries(read("www/src")).filter(
    ([file]) => !/^www\/src\/(kinds|engine)\//.test(file),
  );
  expect(others.filter(([, text]) => asks.test(text)).map(([file]) => file)).toEqual([]);
});

test.each([
  'import { still } from "../core/state";',
  'import type { Scene } from "../core/state";',
  'import { type Scene } from "../core/state";',
  'import "../core/state";',
  'export * from "../core/state";',
  'export type { Scene } from "../core/state";',
  'const load = () => import("../core/state");',
  'type Scene = import("../core/state").Scene;',
  'import "../core/state";',
])("an import from above is found: %s", (text) => {
  expect(faultsOf({ "www/src/kinds/bad.ts": text })).toEqual([
    "www/src/kinds/bad.ts imports www/src/core/state, which is above it",
  ]);
  expect(faultsOf({ "www/src/element/good.ts": text })).toEqual([]);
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
