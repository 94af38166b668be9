// The licences of the code and icons that are bundled into dist/, read from the packages themselves.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "../setup/rust.mjs";
import { dist, output, root, stop } from "../shell.mjs";
import { writeWhole } from "./files.mjs";

const BUNDLED = [
  ...["lit", "lit-html", "lit-element", "@lit/reactive-element", "d3-hierarchy", "fflate", "gifenc", "uqr"],
  ...["@mdi/js", "@fortawesome/free-solid-svg-icons"],
];

/** @param {string} folder */
function licenceIn(folder) {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  return files.map((name) => readFileSync(join(folder, name), "utf8").trim()).join("\n\n");
}

function crates() {
  /** @param {string} command */
  const cargo = (command) =>
    output(["cargo", ...command.split(" "), "--no-default-features", "--features", "wasm"], {
      maxBuffer: 2 ** 26,
    }) ?? stop(`Failed: cargo ${command}`);
  const linked = cargo(`tree --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`).split(
    /\n| \(/,
  );
  /** @type {{ name: string, version: string, license: string, manifest_path: string }[]} */
  const packages = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`)).packages;
  return packages
    .filter(({ name, version }) => name !== "fewest" && linked.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

export function buildNotices() {
  const packages = BUNDLED.map((name) => {
    const folder = join(root, "node_modules", name);
    return { license: "below", ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
  });
  const parts = [...packages, ...crates()].map(
    ({ name, version, license, folder }) =>
      `${name} ${version} (licence: ${license})\n\n${licenceIn(folder)}`,
  );
  const opening = `Fewest\n\n${licenceIn(root)}\n\nFewest includes the following, and parts of the Rust standard library (MIT OR Apache-2.0).`;
  writeWhole(join(dist, "NOTICES.txt"), `${[opening, ...parts].join(`\n\n${"=".repeat(78)}\n`)}\n`);
}
