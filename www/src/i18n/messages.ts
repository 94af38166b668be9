import en from "../../../locales/en.json";
import solverEn from "../../../locales/solver.en.json";
import solverZh from "../../../locales/solver.zh.json";
import zh from "../../../locales/zh.json";
import type { Message } from "../engine/types";
import { type Lang, table } from "./table";

/** The core's sentences, shared with the command line, and those of faults that only a browser has. */
const sentences: Record<Lang, Record<string, string>> = table({
  en: {
    ...en,
    ...solverEn,
    "engine-crashed": "The solver stopped unexpectedly. Your board is intact; try again.",
    "heuristic-estimate":
      "At “{0}”, the heuristic asked for the estimate “{1}”, and none of that name fits this board.",
    "heuristic-threw": "At “{0}”, the heuristic threw {1}",
    "heuristic-value": "At “{0}”, the heuristic returned {1}. It must return a finite number, 0 or more.",
    "no-simd": "This browser is too old for the solver. Use Chrome 109, Firefox 115, Safari 16.4 or later.",
    "no-wasm":
      "WebAssembly is switched off or blocked on this page. A Content Security Policy must allow 'wasm-unsafe-eval'.",
    "nothing-to-search":
      "A board here has no solution, and Fewest sees that without searching. So it can't write a key for the order or the trace of a search.",
    "page-error": "Something went wrong in this page. Your board is intact; try again.",
    "unknown-preset": "There is no preset called “{0}”.",
    "unreadable-file": "The file “{0}” could not be read.",
    "source-syntax": "The code cannot be read: {0}.",
    "source-threw": "The code threw {0}",
    "source-without-h": "The code must define a function called h.",
    "heuristic-endless":
      "The function had not returned after {0} seconds, and was stopped. Look for a loop that never ends.",
    "sandbox-blocked":
      "The sandbox for your function did not start. This site’s Content Security Policy must allow 'unsafe-inline' and 'unsafe-eval' in script-src.",
  },
  zh: {
    ...zh,
    ...solverZh,
    "engine-crashed": "求解器意外停止。棋盘没有丢失，请再试一次。",
    "heuristic-estimate": "在局面“{0}”，启发函数调用了估价“{1}”，但没有适用于此棋盘的同名估价。",
    "heuristic-threw": "在局面“{0}”，启发函数抛出了 {1}",
    "heuristic-value": "在局面“{0}”，启发函数返回了 {1}。它必须返回一个不小于 0 的有限数。",
    "no-simd": "此浏览器版本过旧，无法运行求解器。请使用 Chrome 109、Firefox 115、Safari 16.4 或更新的版本。",
    "no-wasm": "此页面禁用或拦截了 WebAssembly。内容安全策略需要允许 'wasm-unsafe-eval'。",
    "nothing-to-search":
      "其中一个棋盘无解，而且 Fewest 不用搜索就能看出来，所以无法给出扩展顺序或过程表的答案。",
    "page-error": "页面出了点问题。棋盘没有丢失，请再试一次。",
    "unknown-preset": "没有名为“{0}”的预设谜题。",
    "unreadable-file": "无法读取文件“{0}”。",
    "source-syntax": "代码有语法错误：{0}。",
    "source-threw": "代码抛出了 {0}",
    "source-without-h": "代码必须定义一个名为 h 的函数。",
    "heuristic-endless": "函数运行 {0} 秒仍未返回，已被停止。请检查是否有死循环。",
    "sandbox-blocked":
      "运行函数的沙箱未能启动。本站的内容安全策略需要在 script-src 中允许 'unsafe-inline' 和 'unsafe-eval'。",
  },
});

function fill(code: string, values: readonly unknown[], lang: Lang): string {
  return (sentences[lang][code] ?? code).replace(/\{(\d+)\}/g, (_, index: string) => `${values[+index]}`);
}

/** A message's own sentence, with its place. */
export function sentenceOf({ code, line, column, values }: Message, lang: Lang): string {
  const sentence = fill(code, values, lang);
  if (!line) return sentence;
  return column ? fill("at-place", [line, column, sentence], lang) : fill("at-line", [line, sentence], lang);
}

/** An error or a note in words, with each of its details indented on a line of its own. */
export function say(message: Message, lang: Lang): string {
  const details = (message.details ?? []).map((detail) => `\n${say(detail, lang)}`);
  return sentenceOf(message, lang) + details.join("").replaceAll("\n", "\n  ");
}
