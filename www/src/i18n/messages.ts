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
    "question-unproved":
      "Fewest could not prove the shortest solution of this board in a few seconds, so it could not mark one. Choose an easier board, or fewer moves from the goal.",
    "question-sampled":
      "This puzzle has too many states to check them all, and a sample proves nothing. Choose a smaller one.",
    "question-solved": "This board is at its goal already. Give a number of moves from the goal.",
    "assignment-too-large":
      "With so many versions of so large a board, the assignment would be too large to send. Ask for fewer versions.",
    "unknown-square": "“{0}” is not a square of this board.",
    "unknown-preset": "There is no preset called “{0}”.",
    "unreadable-file": "The file “{0}” could not be read.",
    "source-syntax": "The code cannot be read: {0}.",
    "source-threw": "The code threw {0}",
    "source-without-h": "The code must define a function called h.",
    "source-language": "This looks like {0}, but the language is set to {1}. Choose {0} as the language.",
    "source-module":
      "There is no module “{0}” here. This Python is MicroPython, and has math, heapq, collections, itertools and functools, but no packages such as numpy.",
    "source-javascript": "This Python cannot use JavaScript, so it has neither the module js nor jsffi.",
    "source-unsupported": "This Python is MicroPython, which lacks {0}. Write that part another way.",
    "heuristic-memory":
      "The function needed more than {0} MB of memory, and was stopped. Look for a list that never stops growing.",
    "heuristic-slow": "The function had not been through all the states after {0} seconds, and was stopped.",
    "heuristic-garbled": "The code interfered with its sandbox, and gave no values.",
    "estimate-off": "estimate is switched off for this question. Work out the value from the state.",
    "table-full": "With this function, A* came to too many states to follow.",
    "judge-needs-grid": "A heuristic can be written for a board, a maze or a level, but not for a graph.",
    "judge-impossible":
      "This puzzle has no solution, so A* has nothing to find. Choose one that can be solved.",
    "judge-too-large":
      "This puzzle is too large to check a heuristic on every state, and a sample would prove nothing. Choose one with at most {0} states, or a smaller maze.",
    "interpreter-missing": "{0} could not be loaded. It is the file {1}, which must be beside app.js.",
    "python-not-here":
      "Python runs in the Fewest app and its frames, but not in fewest.js. Here a heuristic is a JavaScript function.",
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
    "question-unproved":
      "Fewest 没能在几秒内证明这个棋盘的最短解，因此无法批改。请换一个容易些的棋盘，或减少距目标的步数。",
    "question-sampled": "这个谜题的状态太多，无法全部检查，而抽样不能作为证明。请换一个小一些的。",
    "question-solved": "这个棋盘已经是目标局面。请填写距目标的步数。",
    "assignment-too-large": "棋盘太大、版本太多，作业会大到无法发送。请减少版本数。",
    "unknown-square": "“{0}”不是这个棋盘上的格子。",
    "unknown-preset": "没有名为“{0}”的预设谜题。",
    "unreadable-file": "无法读取文件“{0}”。",
    "source-syntax": "代码有语法错误：{0}。",
    "source-threw": "代码抛出了 {0}",
    "source-without-h": "代码必须定义一个名为 h 的函数。",
    "source-language": "这段代码像是 {0}，但当前语言是 {1}。请把语言改为 {0}。",
    "source-module":
      "这里没有模块“{0}”。这里的 Python 是 MicroPython，有 math、heapq、collections、itertools 和 functools，但没有 numpy 之类的包。",
    "source-javascript": "这里的 Python 不能调用 JavaScript，因此没有 js 和 jsffi 模块。",
    "source-unsupported": "这里的 Python 是 MicroPython，不支持 {0}。请换一种写法。",
    "heuristic-memory": "函数需要的内存超过 {0} MB，已被停止。请检查是否有不断增长的列表。",
    "heuristic-slow": "函数运行 {0} 秒仍未算完所有状态，已被停止。",
    "heuristic-garbled": "代码干扰了沙箱，没有给出函数值。",
    "estimate-off": "本题不允许使用 estimate。请根据状态自行计算。",
    "table-full": "使用这个函数时，A* 遇到的状态太多，无法继续。",
    "judge-needs-grid": "启发函数可以为棋盘、迷宫或关卡编写，但不能为图编写。",
    "judge-impossible": "这个谜题无解，A* 找不到任何路线。请选一个有解的谜题。",
    "judge-too-large":
      "这个谜题太大，无法在每个状态上检验启发函数，而抽样不能作为证明。请选一个至多有 {0} 个状态的谜题，或更小的迷宫。",
    "interpreter-missing": "无法加载 {0}。它是文件 {1}，必须和 app.js 放在一起。",
    "python-not-here":
      "Python 只能在 Fewest 应用及其内嵌框架中运行，fewest.js 中没有。这里的启发函数须是 JavaScript 函数。",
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
