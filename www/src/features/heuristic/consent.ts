/** Code from a link is shown, and runs only when the reader says so. */

import { mdiPlay } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { State } from "../../core/state";
import { type Context, EMPTY_LAYOUT, type View } from "../../core/view";
import type { Code } from "../../engine/code";
import { LANGUAGE_NAMES, sameCode } from "../../engine/code";
import type { Lang } from "../../i18n/table";
import { button } from "../../ui/controls";
import { ownHeuristicOf } from "../strategy/own";
import { exampleCodes } from "./examples";
import { declineCode, replaceCode } from "./state";
import { ownWords } from "./words";

interface Question {
  readonly code: Code;
  /** Whether the reader has a function of their own, which this one would replace. */
  readonly replaces?: boolean;
  run(): void;
  decline(): void;
}

export function consentQuestion({ code, replaces, run, decline }: Question, lang: Lang): TemplateResult {
  const words = ownWords[lang];
  return html`<div class="consent">
    <p><strong>${words.consent(LANGUAGE_NAMES[code.language])}</strong></p>
    <pre role="region" tabindex="0" aria-label=${words.code}>${code.source}</pre>
    <p class="muted">${words.safety} ${replaces ? words.kept : nothing}</p>
    <div class="row">
      ${button({ kind: "primary", icon: mdiPlay, label: words.run, action: run })}${button({ label: words.decline, action: decline })}
    </div>
  </div>`;
}

function consentGate(context: Context): View {
  return {
    render() {
      const { offered: code, code: own } = ownHeuristicOf(context.state);
      if (!code) return EMPTY_LAYOUT;
      const examples = exampleCodes(context.puzzle);
      const question = {
        code,
        replaces: Boolean(own?.source.trim()) && !examples.some((example) => sameCode(example, own)),
        run: () => context.dispatch(replaceCode(code, examples)),
        decline: () => context.dispatch(declineCode),
      };
      return {
        ...EMPTY_LAYOUT,
        kind: "consenting",
        wide: true,
        stage: consentQuestion(question, context.language),
      };
    },
  };
}

/** The view that asks for consent, while a link's code is waiting for it. Only the modes that use a heuristic ask. */
export function consentGateOf(state: State): typeof consentGate | undefined {
  const usesHeuristic = state.mode === "search" || state.mode === "quiz";
  return usesHeuristic && ownHeuristicOf(state).offered !== undefined ? consentGate : undefined;
}
