// `npm run test:documents` saves files from the app that was last built, and opens them in LaTeX, LibreOffice and Graphviz.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, packageCommand } from "./setup/packages.mjs";
import { ensureProgram, installWithApt } from "./setup/programs.mjs";
import { dist, output, run, stop } from "./shell.mjs";

const DEBIAN_PACKAGES = [
  "texlive-latex-extra",
  "texlive-fonts-recommended",
  "texlive-xetex",
  "texlive-lang-chinese",
  "lmodern",
  "fonts-noto-cjk",
  "libreoffice-impress",
  "poppler-utils",
  "graphviz",
];

/** Each of these succeeds only if one of the packages is there. */
const PROBES = [
  ["kpsewhich", "standalone.cls"],
  ["kpsewhich", "FandolSong-Regular.otf"],
  ["kpsewhich", "pzdr.tfm"],
  ["xelatex", "--version"],
  ["soffice", "--version"],
  ["pdftotext", "-v"],
  ["dot", "-V"],
];

if (!existsSync(join(dist, "index.html"))) stop(`There is no app in ${dist}. Run: npm run build`);
ensurePackages();
ensureProgram({
  name: "TeX Live, LibreOffice, Poppler and Graphviz",
  find: () => (PROBES.every((probe) => output(probe) !== undefined) ? "all" : undefined),
  installers: [() => installWithApt(...DEBIAN_PACKAGES)],
  advice: `These tests need more programs. On Debian: sudo apt-get install ${DEBIAN_PACKAGES.join(" ")}`,
});
const { ensureChromium } = await import("./setup/chromium.mjs");
ensureChromium();
const playwright = packageCommand("@playwright/test", "playwright");
run([...playwright, "test", "--config", "tests/documents", ...process.argv.slice(2)]);
