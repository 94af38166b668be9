import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { EOL, tmpdir } from "node:os";
import { join } from "node:path";
import { folderOfLesson } from "../scripts/build/lessons.mjs";

/** What a program prints. A C++ program on Windows ends its lines with CRLF. */
export function output(command: string, flags: string[], input: string): string {
  return execFileSync(command, flags, { input, encoding: "utf8", stdio: "pipe" }).replaceAll(EOL, "\n");
}

/** Compiles a lesson's C++ program, and gives its path. */
export function compileReference(lesson: string) {
  const program = join(
    mkdtempSync(join(tmpdir(), "fewest-")),
    process.platform === "win32" ? "program.exe" : "program",
  );
  execFileSync("c++", [
    "-std=c++17",
    "-O2",
    "-Wall",
    "-Werror",
    "-o",
    program,
    join(folderOfLesson(lesson), "program.cpp"),
  ]);
  return program;
}
