// The C++ compiler with which the tests build the lessons' programs.

import { output } from "../shell.mjs";
import { ensureProgram, installWithApt } from "./programs.mjs";
import { skipUnless } from "./skipping.mjs";

const findCompiler = () => output(["c++", "--version"]);

export const whySkipCompiler = () =>
  skipUnless(
    findCompiler(),
    "The tests of the lessons' C++ programs are skipped: there is no c++ on the PATH.",
  );

export const ensureCompiler = () =>
  ensureProgram({
    name: "a C++ compiler",
    find: findCompiler,
    installers: [() => installWithApt("g++")],
    advice:
      "The lesson tests need a C++ compiler called c++ on the PATH. Install one with:\n" +
      "  sudo apt-get install g++   (Debian, Ubuntu)\n" +
      "  xcode-select --install     (macOS)\n" +
      "  MinGW-w64, from https://www.mingw-w64.org   (Windows)",
  });
