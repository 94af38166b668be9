// The code of other people that the build puts into the page. What the page never calls is left out, as in dist/.

import { bundle, EXTRAS, INTERPRETERS } from "../../scripts/build/page.mjs";
import { root } from "../../scripts/shell.mjs";

/** These are the app with its extras, the element, and the workers. */
const ENTRIES = [
  "www/src/app/main.ts",
  ...Object.values(EXTRAS),
  "www/src/fewest.ts",
  "www/src/engine/worker.ts",
  "www/src/engine/sandbox/worker.ts",
  ...INTERPRETERS.map(({ worker }) => worker),
];

/** Unless it minifies, esbuild heads each file's code with a comment that gives the file's path. */
const HEADING = /^(?=\/\/ \S+\.\w+$)/m;

/** It matches the heading of a package's file, or of the glue that wasm-bindgen writes. */
const FOREIGN = /^\/\/ (\S*node_modules\/|www\/generated\/fewest\.js)/;

/** One script that holds the bundled parts of every library, and none of our own code. */
export async function libraryCode(): Promise<string> {
  const contents = ENTRIES.map((entry) => `import "./${entry}";`).join("\n");
  const code = await bundle("", {
    entryPoints: [],
    stdin: { contents, resolveDir: root },
    minify: false,
    format: "esm",
  });
  return code
    .split(HEADING)
    .filter((file) => FOREIGN.test(file))
    .join("");
}
