import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Compiles a lesson's C++ program, and gives its path. */
export function compileReference(folder: string) {
  const program = join(mkdtempSync(join(tmpdir(), "fewest-")), "program");
  execFileSync("c++", [
    "-std=c++17",
    "-O2",
    "-Wall",
    "-Werror",
    "-o",
    program,
    `www/lessons/${folder}/program.cpp`,
  ]);
  return program;
}
