// The stock Firefox in which the main path is tested.

import { ensureProgram, findProgram, installWithApt } from "./programs.mjs";
import { skipUnless } from "./skipping.mjs";

/** The setting FEWEST_FIREFOX, else a Firefox on the PATH, else one where its installer puts it. */
export const findFirefox = () =>
  findProgram({
    setting: "FEWEST_FIREFOX",
    names: ["firefox", "firefox-esr"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
      "/opt/firefox/firefox",
    ],
  });

export const whySkipFirefox = () =>
  skipUnless(
    findFirefox(),
    "The Firefox tests are skipped: install Firefox, or set FEWEST_FIREFOX to its path.",
  );

export const ensureFirefox = () =>
  ensureProgram({
    name: "Firefox",
    find: findFirefox,
    installers: [() => installWithApt("firefox-esr")],
    advice:
      "The Firefox tests need Firefox. Install it from https://www.firefox.com " +
      "(on Debian: sudo apt-get install firefox-esr), or set FEWEST_FIREFOX to its path.",
  });
