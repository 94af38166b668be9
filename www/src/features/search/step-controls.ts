/** The controls that a search has besides those of any playback. */

import { mdiCodeBraces, mdiFamilyTree, mdiNumeric10BoxOutline, mdiStepForward2 } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { choicesOf, choose } from "../../core/choosing";
import type { Context } from "../../core/view";
import { isSearch, type SearchAlgorithm, type Strategy } from "../../engine/catalogue";
import type { Lang } from "../../i18n/table";
import { gridKindOf, hasGrid } from "../../kinds";
import { button } from "../../ui/controls";
import { menuGroup } from "../../ui/menu-group";
import { searchSettings } from "../strategy/settings";
import { searchWords } from "../strategy/words";
import type { Panels } from "./state";

/** The label of the button that goes to the end of a round, for a search that has rounds. */
const FINISH_LABELS = {
  bfs: "finishLayer",
  dfs: undefined,
  bidirectional: "finishLayer",
  iddfs: "finishPass",
  ucs: "finishCost",
  astar: "finishBound",
  idastar: "finishPass",
  "best-first": undefined,
} as const satisfies Record<SearchAlgorithm, string | undefined>;

/** The ways to jump that a search has: to the end of a round, and to a step by its number. */
export function searchJumps(
  context: Context,
  strategy: Strategy,
  canFinish: boolean,
  finish: () => void,
): TemplateResult {
  const words = searchWords[context.language];
  const jump = (event: Event): void =>
    context.playhead.seek((event.target as HTMLInputElement).valueAsNumber);
  return html`${finishButton(strategy, canFinish, finish, context.language)}
    <label class="field"><span>${words.jump}</span><input type="number" min="0" @change=${jump} /></label>`;
}

function finishButton(
  { algorithm }: Strategy,
  enabled: boolean,
  action: () => void,
  lang: Lang,
): TemplateResult | undefined {
  const round = isSearch(algorithm) ? FINISH_LABELS[algorithm] : undefined;
  return (
    round &&
    button({
      kind: "quiet",
      icon: mdiStepForward2,
      label: searchWords[lang][round],
      disabled: !enabled,
      action,
    })
  );
}

/** What the More menu holds. `asTree` is absent where no tree can be drawn. */
export function rarerControls(
  context: Context,
  strategy: Strategy,
  asTree: boolean | undefined,
): TemplateResult {
  const words = searchWords[context.language];
  const panels = choicesOf(context.state, "panels");
  const toggle = (name: keyof Panels, icon: string, pressed = false): TemplateResult =>
    button({
      kind: "quiet",
      icon,
      label: words[name],
      pressed,
      action: () => context.dispatch(choose("panels", { [name]: !pressed })),
    });
  const { board } = context.puzzle;
  const shown = html`${asTree === undefined ? nothing : toggle("tree", mdiFamilyTree, asTree)}
    ${toggle("code", mdiCodeBraces, panels.code)}
    ${hasGrid(board) && gridKindOf(board).hasBits(board) ? toggle("bits", mdiNumeric10BoxOutline, panels.bits) : nothing}`;
  return html`${menuGroup(words.show, shown)}${searchSettings(context, strategy)}`;
}
