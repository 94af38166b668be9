// From www/ to dist/: the worker, the library in both forms, and the app.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { dist, generated, root, stop } from "../shell.mjs";
import { writeTextModule, writeWhole } from "./files.mjs";
import { readLessons } from "./lessons.mjs";
import { packWasm } from "./pack.mjs";

/** @param {string} path a style sheet */
export async function minifiedCss(path) {
  const options = { sourcefile: path, minify: true };
  return (await transform(readFileSync(path, "utf8"), { loader: "css", ...options })).code.trim();
}

/** @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await minifiedCss(path),
      loader: "text",
    }));
  },
};

/**
 * Lit's Node build uses the DOM where there is one and a stand-in elsewhere, so one file serves both.
 * @type {import("esbuild").BuildOptions}
 */
const MODULE = { format: "esm", platform: "neutral", conditions: ["node"], mainFields: ["module", "main"] };

/** A site that renders on a server imports its scripts there too, where this one has nothing to do. */
const BROWSER_ONLY = { banner: { js: 'typeof document!="undefined"&&(()=>{' }, footer: { js: "})();" } };

/** The app is one named function, so that it can write its own source into an exported page. */
const QUOTABLE = { banner: { js: "(function fewestApp(){" }, footer: { js: "})();" } };

/**
 * One self-contained script: classic, unless the options say otherwise. It is ASCII, so the
 * encoding of the page that loads it does not matter.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    plugins: [cssAsText],
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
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

export async function buildWorker() {
  writeTextModule(join(generated, "worker-source"), await bundle("www/src/engine/worker.ts"));
}

export async function buildPage() {
  try {
    await packWasm();
    await buildWorker();
    writeTextModule(join(generated, "lessons"), JSON.stringify(readLessons()));
    publish("fewest.js", await bundle("www/src/fewest.ts", BROWSER_ONLY));
    publish("fewest.mjs", await bundle("www/src/index.ts", MODULE));
    publish("app.js", await bundle("www/src/app/main.ts", QUOTABLE));
  } catch (error) {
    // esbuild has already printed its own errors, with their places.
    if (error instanceof Error && "errors" in error) stop("The page did not build.");
    throw error;
  }
  for (const name of ["fewest.d.ts", "index.html"]) publish(name, readFileSync(join(root, "www", name)));
}
