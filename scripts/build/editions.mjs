// The solver is built twice: whole for the app, and without the labs for the script that other pages load.

import { basename, join } from "node:path";
import { generated } from "../shell.mjs";

/**
 * @typedef {object} Edition
 * @property {string} features Cargo's
 * @property {string} target where Cargo builds it. In one folder, each build would undo the other
 * @property {string} folder where its wasm, bindings and worker go
 */

/** @type {Edition} */
export const APP = { features: "wasm,labs", target: "target/wasm", folder: generated };

/** @type {Edition} */
export const EMBEDDED = {
  features: "wasm",
  target: "target/wasm-embedded",
  folder: join(generated, "embedded"),
};

export const EDITIONS = [APP, EMBEDDED];

/**
 * The sources import the app's edition. This gives a bundle another in its place.
 * @param {Edition} edition
 * @returns {import("esbuild").Plugin}
 */
export function useEdition({ folder }) {
  return {
    name: "edition",
    setup(bundler) {
      bundler.onResolve({ filter: /\/generated\/(fewest|packed-wasm|worker-source)\.js$/ }, ({ path }) => ({
        path: join(folder, basename(path)),
      }));
    },
  };
}
