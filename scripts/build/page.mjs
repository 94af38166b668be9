// From www/ to dist/: the worker, the library in both forms, and the app with its extras.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { dist, generated, root, stop } from "../shell.mjs";
import { SCRIPT_TARGETS } from "./browsers.mjs";
import { crates, INSIDE_MICROPYTHON, INSIDE_QUICKJS, packagesOf } from "./components.mjs";
import { builtCss } from "./css.mjs";
import { writeTextModule, writeWhole } from "./files.mjs";
import { readGuidePictures, readGuides } from "./guides.mjs";
import { readTracks } from "./lessons.mjs";
import { fullNotices, scriptNotice } from "./notices.mjs";
import { packWasm } from "./pack.mjs";
import { microPythonForSandbox } from "./python.mjs";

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
 * An offline page or a notebook holds a script inline, where `<!--` can hide its end. That occurs only in literals,
 * where an escape means the same. esbuild itself escapes `</script`.
 * @param {string} script
 */
const safeInline = (script) => script.replaceAll("<!--", "<\\x21--");

/** The scripts that the app loads when it first needs them, each with its entry. See www/src/app/extras.ts. */
export const EXTRAS = {
  "pictures.js": "www/src/app/guides/pictures.ts",
  "powerpoint.js": "www/src/app/export/powerpoint/main.ts",
  "python.js": "www/src/app/python.ts",
  "quickjs.js": "www/src/app/quickjs.ts",
};

/**
 * The extras that hold an interpreter: the entry of each one's worker, that of any script which runs within the
 * interpreter, and what else is compiled into its wasm.
 */
export const INTERPRETERS = [
  { name: "python", worker: "www/src/engine/sandbox/python/worker.ts", inside: INSIDE_MICROPYTHON },
  {
    name: "quickjs",
    worker: "www/src/engine/sandbox/quickjs/worker.ts",
    guest: "www/src/engine/sandbox/quickjs/guest/main.ts",
    inside: INSIDE_QUICKJS,
  },
];

/**
 * One self-contained script: classic, unless the options say otherwise. It is ASCII, so the
 * encoding of the page that loads it does not matter.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function compile(entry, options = {}) {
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
    // Emscripten reads this to find a wasm, which the sandbox hands it instead.
    define: { "import.meta.url": '""' },
    // `scriptNotice` says what these comments say, and covers the packages that have none.
    legalComments: "none",
    plugins: [cssAsText, microPythonForSandbox],
    alias: { jszip: "./www/src/app/export/powerpoint/zip-for-pptxgenjs.ts" },
    loader: { ".woff2": "binary", ".py": "text" },
    ...options,
    metafile: true,
    write: false,
  });
  const outputs = Object.values(metafile.outputs);
  const inputs = outputs.flatMap((output) => Object.entries(output.inputs));
  return {
    code: safeInline(outputFiles.map((file) => file.text).join("")),
    sources: inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path),
  };
}

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => Promise<string>} */
export const bundle = async (entry, options) => (await compile(entry, options)).code;

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
function publish(name, contents) {
  const path = join(dist, name);
  writeWhole(path, contents);
  const size = Math.round(Buffer.byteLength(contents) / 1000);
  console.log(`${relative(root, path).padEnd(24)} ${`${size}`.padStart(6)} KB`);
}

/**
 * Gives the files that went into it.
 * @param {string} entry
 * @param {string} name that of the module which holds it as text
 */
async function buildWorker(entry, name) {
  const { code, sources } = await compile(entry);
  writeTextModule(join(generated, name), code);
  return sources;
}

/**
 * Gives the sources of all its scripts. The worker embeds the guest, which is therefore built first.
 * @param {(typeof INTERPRETERS)[number]} interpreter
 */
async function buildInterpreter({ name, worker, guest }) {
  const inGuest = guest ? await buildWorker(guest, `${name}-guest`) : [];
  return [...inGuest, ...(await buildWorker(worker, `${name}-source`))];
}

/** Each script holds its workers as text, as it does the wasm. */
async function publishScripts() {
  const inWorker = await buildWorker("www/src/engine/worker.ts", "worker-source");
  const inSandbox = await buildWorker("www/src/engine/sandbox/worker.ts", "sandbox-source");
  /** @param {string[]} sources */
  const componentsOf = (sources) => [...packagesOf([...sources, ...inWorker, ...inSandbox]), ...crates()];
  /** @param {{ code: string, sources: string[] }} script */
  const withNotice = ({ code, sources }) => code + scriptNotice(componentsOf(sources));
  const classic = await compile("www/src/fewest.ts", BROWSER_ONLY);
  const module = await compile("www/src/index.ts", MODULE);
  const app = await compile("www/src/app/main.ts");
  publish("fewest.js", withNotice(classic));
  publish("fewest.mjs", withNotice(module));
  publish("app.js", quotable(withNotice(app)));
  const bundled = [classic, module, app].flatMap(({ sources }) => sources);
  for (const [name, entry] of Object.entries(EXTRAS)) {
    const interpreter = INTERPRETERS.find((one) => `${one.name}.js` === name);
    const inItsWorker = interpreter ? await buildInterpreter(interpreter) : [];
    const { code, sources: own } = await compile(entry);
    const sources = [...own, ...inItsWorker];
    const components = [...packagesOf(sources), ...(interpreter?.inside ?? [])];
    publish(name, code + scriptNotice(components, packagesOf(app.sources)));
    bundled.push(...sources);
  }
  publish(
    "NOTICES.txt",
    fullNotices([...componentsOf(bundled), ...INTERPRETERS.flatMap(({ inside }) => inside)]),
  );
}

export async function buildPage() {
  try {
    packWasm();
    writeTextModule(join(generated, "guides"), JSON.stringify(readGuides()));
    writeTextModule(join(generated, "guide-pictures"), JSON.stringify(readGuidePictures()));
    writeTextModule(join(generated, "lessons"), JSON.stringify(readTracks()));
    await publishScripts();
  } catch (error) {
    // esbuild has already printed its own errors, with their places.
    if (error instanceof Error && "errors" in error) stop("The page did not build.");
    throw error;
  }
  for (const name of ["fewest.d.ts", "index.html"]) publish(name, readFileSync(join(root, "www", name)));
}
