// The C++ compiler with which the tests build the lessons' programs.

import { output } from "../shell.mjs";
import { ensureProgram, installWithApt } from "./programs.mjs";

export const ensureCompiler = () =>
  ensureProgram({
    name: "a C++ compiler",
    find: () => output(["c++", "--version"]),
    installers: [() => installWithApt("g++")],
    advice:
      "The lesson tests need a C++ compiler called c++ on the PATH. Install one with:\n" +
      "  sudo apt-get install g++   (Debian, Ubuntu)\n" +
      "  xcode-select --install     (macOS)\n" +
      "  MinGW-w64, from https://www.mingw-w64.org   (Windows)",
  });
