/** The pseudocode of a search, with the lines of this step lit. */

import type { TemplateResult } from "lit";
import { html, nothing } from "lit";
import { codeWords, pseudocode } from "../pseudocode";
import type { AnyStep } from "./step";
import { tiesOf } from "./step";

type Line = readonly [litWhen: string, text: string];

function linesOf(view: AnyStep): Line[] {
  const { algorithm, treeSearch, noReopen, earlyGoal, lang } = view;
  const words = codeWords[lang];
  const ties = words.ties[tiesOf(view) ?? (algorithm === "astar" ? "lowestH" : "oldest")];
  const code = pseudocode[lang][treeSearch ? "treeSearch" : noReopen ? "noReopen" : algorithm];
  const lines = code.split("\n").map((line): Line => {
    const [lit = "", text = ""] = line.replace("TIES", ties).split("|");
    return [lit, text];
  });
  return earlyGoal ? [...lines.filter(([lit]) => lit !== "g"), ["g", words.earlyGoal]] : lines;
}

export function listing(view: AnyStep): TemplateResult {
  const { answer, action } = view.frame;
  const when = action && answer?.status === "solved" ? "g" : (action?.charAt(0) ?? "s");
  return html`<div class="listing">${linesOf(view).map(
    ([lit, text]) => html`<code aria-current=${lit.includes(when) ? "step" : nothing}>${text}</code>`,
  )}</div>`;
}
