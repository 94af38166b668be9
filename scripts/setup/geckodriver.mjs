// Mozilla's WebDriver server, through which the tests drive Firefox. Installing it takes no root.

import { join } from "node:path";
import { attempt } from "../shell.mjs";
import { cacheFolder } from "./cache.mjs";
import { ensureProgram, findProgram } from "./programs.mjs";

const VERSION = "0.37.1";
const prefix = join(cacheFolder, `geckodriver-${VERSION}`);

/** The setting FEWEST_GECKODRIVER, else a geckodriver on the PATH, else the one in the cache. */
export const findGeckodriver = () =>
  findProgram({
    setting: "FEWEST_GECKODRIVER",
    names: ["geckodriver", "geckodriver.exe"],
    places: [
      join(prefix, "bin", "geckodriver"),
      join(prefix, "bin", "geckodriver.exe"),
      join(prefix, "Library", "bin", "geckodriver.exe"),
    ],
  });

function installWithMicromamba() {
  attempt(["micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", `geckodriver=${VERSION}`]);
}

/** Cargo compiles Mozilla's crate, which is slower, but everyone who runs the tests has Cargo. */
function installWithCargo() {
  attempt(["cargo", "install", "--locked", "--root", prefix, `geckodriver@${VERSION}`]);
}

export const ensureGeckodriver = () =>
  ensureProgram({
    name: "geckodriver",
    find: findGeckodriver,
    installers: [installWithMicromamba, installWithCargo],
    advice:
      "The Firefox tests need geckodriver. Get it from https://github.com/mozilla/geckodriver/releases, " +
      "and put it on the PATH or set FEWEST_GECKODRIVER to its path.",
  });
