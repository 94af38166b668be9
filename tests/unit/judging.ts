// For tests that judge code. Each must put thread-frame.ts in place of the sandbox's frame.

import { presets } from "../../www/presets";
import type { Code } from "../../www/src/engine/code";
import { offerInterpreters } from "../../www/src/engine/sandbox/interpreter";
import { packedPython } from "../../www/src/engine/sandbox/python/packed";
import { packedQuickJs } from "../../www/src/engine/sandbox/quickjs/packed";
import { Judge, type Verdict } from "../../www/src/features/heuristic/judge";
import { say } from "../../www/src/i18n/messages";

offerInterpreters(async (name) => ({ python: packedPython, quickjs: packedQuickJs })[name]);

export const control = { signal: new AbortController().signal, onProgress() {} };
export const preset = (id: string): string => presets.find((one) => one.id === id).puzzle;
export const python = (source: string): Code => ({ language: "python", source });
export const javascript = (source: string): Code => ({ language: "javascript", source });

export const SIX = preset("two-by-three");
/** Some of its states are dead, and lead to others that no audit asks about. */
export const SOKOBAN = "rules: sokoban\nlevel: #######/#-----#/#-$-$-#/#--@--#/#.---.#/#######";
export const DOTS = "rules: dots\nlevel: #######/#.-P-.#/#-#-#-#/#.---.#/#######";

export async function verdictOn(code: Code, puzzle = SIX, allowsEstimate = true): Promise<Verdict> {
  return (await Judge.of(puzzle, control)).judge(code, { allowsEstimate }, control);
}

/** What a student is told of code that fails. */
export async function told(code: Code, puzzle = SIX, allowsEstimate = true): Promise<string> {
  const verdict = await verdictOn(code, puzzle, allowsEstimate);
  return verdict.status === "failed" ? say(verdict.message, "en") : "judged";
}
