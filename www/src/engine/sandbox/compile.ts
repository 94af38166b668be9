// From code to a function, whatever its language.

import { apparentLanguage, type Code, LANGUAGE_NAMES } from "../code";
import { Fault, unplaced } from "../fault";
import type { Compiled, Compiler } from "./compiler";

/** As the compiler does, but it tells code that is in the other language from code with a slip in it. */
export function compile({ language, source }: Code, compiler: Compiler): Compiled {
  try {
    return compiler(source);
  } catch (error) {
    const apparent = apparentLanguage(source) ?? language;
    if (apparent === language) throw error;
    throw new Fault(unplaced("source-language", LANGUAGE_NAMES[apparent], LANGUAGE_NAMES[language]));
  }
}
