// `npm run build` writes dist/, or the folder FEWEST_DIST. `--page-only` reuses the last wasm.

import { parseArgs } from "node:util";
import { listCrates } from "./build/components.mjs";
import { buildWasm, hasWasm } from "./build/wasm.mjs";
import { ensurePackages } from "./setup/packages.mjs";

const { values } = parseArgs({ options: { "page-only": { type: "boolean" } } });

ensurePackages();
if (!(values["page-only"] && hasWasm())) {
  buildWasm();
  listCrates();
}
const { buildPage } = await import("./build/page.mjs");
await buildPage();
