// Turning a saved file into a PDF with the program that a teacher would use, and reading the PDF.

import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

export interface Pdf {
  readonly path: string;
  /** The text of each page, with single spaces for all white space. */
  readonly pages: readonly string[];
  readonly text: string;
}

export interface Compiled extends Pdf {
  readonly program: string;
  /** TeX's complaints about a missing character, and about text that sticks out by 5 pt or more. */
  readonly warnings: readonly string[];
}

const WARNING = /^(Missing character|Overfull \\[hv]box \(([5-9]|\d{2,})\.).*/gm;

/** Runs a program in the folder of a file, and gives what it prints. A failure quotes the end of that. */
export async function runOn(path: string, program: string, ...options: string[]): Promise<string> {
  const settings = { cwd: dirname(path), maxBuffer: 2 ** 26 };
  const { stdout } = await promisify(execFile)(program, options, settings).catch((error) => {
    throw new Error(`${error.message}\n${`${error.stdout}`.slice(-1500)}`);
  });
  return stdout;
}

const withExtension = (path: string, extension: string): string => path.replace(/\w+$/, extension);

export async function readPdf(path: string): Promise<Pdf> {
  const printed = await runOn(path, "pdftotext", "-layout", path, "-");
  const pages = printed
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " ").trim());
  return { path, pages, text: pages.join(" ") };
}

/** Compiles a `.tex` file once, where it lies, with the program that its first line names. */
export async function compile(path: string): Promise<Compiled> {
  const program = /^% !TeX program = (pdflatex|xelatex)\n/.exec(readFileSync(path, "utf8"))?.[1];
  if (!program) throw new Error(`${path} does not name its program.`);
  await runOn(
    path,
    program,
    "-interaction=nonstopmode",
    "-halt-on-error",
    "-no-shell-escape",
    basename(path),
  );
  const warnings = readFileSync(withExtension(path, "log"), "utf8").match(WARNING) ?? [];
  return { ...(await readPdf(withExtension(path, "pdf"))), program, warnings };
}

/** Opens a file in LibreOffice, and prints it. A profile of its own lets several copies run at once. */
export async function printInOffice(path: string): Promise<Pdf> {
  const profile = `-env:UserInstallation=${pathToFileURL(join(dirname(path), "office-profile"))}`;
  await runOn(path, "soffice", profile, "--headless", "--convert-to", "pdf", path);
  return readPdf(withExtension(path, "pdf"));
}
