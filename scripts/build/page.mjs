// From www/ to dist/: the worker, the library in both forms, and the app.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { minify } from "terser";
import { dist, generated, root, stop } from "../shell.mjs";
import { SCRIPT_TARGETS } from "./browsers.mjs";
import { crates, packagesOf } from "./components.mjs";
import { builtCss } from "./css.mjs";
import { APP, EDITIONS, EMBEDDED, useEdition } from "./editions.mjs";
import { writeTextModule, writeWhole } from "./files.mjs";
import { readLessons } from "./lessons.mjs";
import { fullNotices, scriptNotice } from "./notices.mjs";
import { groupedEntry } from "./order.mjs";
import { packWasm } from "./pack.mjs";

/** @typedef {import("./editions.mjs").Edition} Edition */

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: builtCss(path), loader: "text" }));
  },
};

/**
 * Lit's Node build uses the DOM where there is one and a stand-in elsewhere, so one file serves both.
 * @type {import("esbuild").BuildOptions}
 */
const MODULE = { format: "esm", platform: "neutral", conditions: ["node"], mainFields: ["module", "main"] };

/** A site that renders on a server imports its scripts there too, where this one has nothing to do. */
const BROWSER_ONLY = { banner: { js: 'typeof document!="undefined"&&(()=>{' }, footer: { js: "})();" } };

/**
 * The app is one named function, so that it can write its own source, notice included, into an exported page.
 * @param {string} script
 */
const quotable = (script) => `(function fewestApp(){\n${script}})();\n`;

/**
 * One self-contained script: classic, unless the options say otherwise. It is ASCII, so the
 * encoding of the page that loads it does not matter.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
async function compile(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: SCRIPT_TARGETS,
    // Otherwise esbuild leaves a pattern that a target can't read to fail as it runs.
    logOverride: { "unsupported-regexp": "error" },
    // All the targets read `\p{…}`. esbuild says no unless they know every property of the latest Unicode.
    supported: { "regexp-unicode-property-escapes": true },
    // `scriptNotice` says what these comments say, and covers the packages that have none.
    legalComments: "none",
    plugins: [cssAsText],
    ...options,
    metafile: true,
    write: false,
  });
  const outputs = Object.values(metafile.outputs);
  const inputs = outputs.flatMap((output) => Object.entries(output.inputs));
  return {
    code: outputFiles.map((file) => file.text).join(""),
    sources: inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path),
    exports: outputs.flatMap((output) => output.exports),
  };
}

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
export const bundle = async (entry, options) => (await compile(entry, options)).code;

/**
 * Terser takes seconds where esbuild takes none, but its output gzips smaller.
 * @param {string} script
 * @param {boolean} module
 */
async function minifyFurther(script, module) {
  const { code = "" } = await minify(script, {
    module,
    ecma: 2020,
    // It would move each text to where it is used, and so undo the grouping of the modules.
    compress: { reduce_vars: false },
    format: { ascii_only: true },
  });
  return `${code}\n`;
}

/**
 * For the scripts that other pages load, where size counts most.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function compileSmall(entry, options) {
  const script = await compile(entry, options);
  const stdin = { contents: groupedEntry(entry, script), resolveDir: root };
  // esbuild would warn of each bare import of a module that has no effects.
  const { code } = await compile(entry, { ...options, entryPoints: [], stdin, logLevel: "error" });
  return { ...script, code: await minifyFurther(code, options.format === "esm") };
}

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function publish(name, contents) {
  const path = join(dist, name);
  writeWhole(path, contents);
  const size = (gzipSync(contents).length / 1000).toFixed(1);
  console.log(`${relative(root, path).padEnd(24)} ${size.padStart(6)} KB gzipped`);
}

/** @type {(edition: Edition) => import("esbuild").BuildOptions} */
const around = (edition) => ({ plugins: [cssAsText, useEdition(edition)] });

/**
 * Gives the files that went into it.
 * @param {string} entry
 * @param {string} name that of the module which holds it as text
 * @param {Edition} edition
 */
async function buildWorker(entry, name, edition) {
  const { code, sources } = await compile(entry, around(edition));
  writeTextModule(join(edition.folder, name), await minifyFurther(code, false));
  return sources;
}

/** Each script holds its workers as text, as it does the wasm. */
async function publishScripts() {
  const workers = EDITIONS.map((edition) =>
    buildWorker("www/src/engine/worker.ts", "worker-source", edition),
  );
  const inWorker = (await Promise.all(workers)).flat();
  const inSandbox = await buildWorker("www/src/engine/sandbox/worker.ts", "sandbox-source", APP);
  /** @param {string[]} sources */
  const componentsOf = (sources) => [...packagesOf([...sources, ...inWorker]), ...crates()];
  /** @param {{ code: string, sources: string[] }} script */
  const withNotice = ({ code, sources }) => code + scriptNotice(componentsOf(sources));
  const classic = await compileSmall("www/src/fewest.ts", { ...BROWSER_ONLY, ...around(EMBEDDED) });
  const module = await compileSmall("www/src/index.ts", { ...MODULE, ...around(EMBEDDED) });
  const app = await compile("www/src/app/main.ts", around(APP));
  app.sources.push(...inSandbox);
  publish("fewest.js", withNotice(classic));
  publish("fewest.mjs", withNotice(module));
  publish("app.js", quotable(withNotice(app)));
  publish("NOTICES.txt", fullNotices(componentsOf([classic, module, app].flatMap(({ sources }) => sources))));
}

export async function buildPage() {
  try {
    for (const edition of EDITIONS) packWasm(edition);
    writeTextModule(join(generated, "lessons"), JSON.stringify(readLessons()));
    await publishScripts();
  } catch (error) {
    // esbuild has already printed its own errors, with their places.
    if (error instanceof Error && "errors" in error) stop("The page did not build.");
    throw error;
  }
  for (const name of ["fewest.d.ts", "index.html"]) publish(name, readFileSync(join(root, "www", name)));
}
