// The site generator with which the Markdown example is built.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, output } from "../shell.mjs";
import { cacheFolder } from "./cache.mjs";
import { ensureProgram, installWithApt } from "./programs.mjs";

const isWindows = process.platform === "win32";
const environment = join(cacheFolder, "mkdocs");
const environmentBin = join(environment, isWindows ? "Scripts" : "bin");
const installed = join(environmentBin, isWindows ? "mkdocs.exe" : "mkdocs");

/** The one that was installed for the tests, else one on the PATH. */
export function findMkDocs() {
  if (existsSync(installed)) return installed;
  return output(["mkdocs", "--version"]) && "mkdocs";
}

function installWithPip() {
  if (!attempt([isWindows ? "py" : "python3", "-m", "venv", environment])) return;
  attempt([join(environmentBin, "python"), "-m", "pip", "install", "--quiet", "mkdocs==1.6.1"]);
}

export const ensureMkDocs = () =>
  ensureProgram({
    name: "MkDocs",
    find: findMkDocs,
    installers: [installWithPip, () => installWithApt("mkdocs")],
    advice: "The test of the Markdown example needs MkDocs. Install Python 3, or put mkdocs on the PATH.",
  });
