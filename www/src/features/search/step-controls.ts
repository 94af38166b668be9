/** The controls that a search has besides those of any playback. */

import { mdiCodeBraces, mdiFamilyTree, mdiNumeric10BoxOutline, mdiStepForward2 } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { pick } from "../../core/choosing";
import type { Transport } from "../../core/playhead/transport";
import type { Picks } from "../../core/state";
import type { Context } from "../../core/view";
import { isSearch, type SearchAlgorithm, type Strategy } from "../../engine/catalogue";
import type { Lang } from "../../i18n/table";
import { button } from "../../ui/controls";
import { variantSwitches } from "../strategy/variants";
import { weightField } from "../strategy/weight";
import { searchWords } from "../strategy/words";
import { hasBits } from "./bits/panel";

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

export function finishButton(
  { algorithm }: Strategy,
  enabled: boolean,
  action: () => void,
  lang: Lang,
): TemplateResult | undefined {
  const round = isSearch(algorithm) ? FINISH_LABELS[algorithm] : undefined;
  return (
    round && button({ icon: mdiStepForward2, label: searchWords[lang][round], disabled: !enabled, action })
  );
}

/** What the More menu holds. `asTree` is absent where no tree can be drawn. */
export function rarerControls(
  context: Context,
  strategy: Strategy,
  player: Transport,
  asTree: boolean | undefined,
): TemplateResult {
  const words = searchWords[context.language];
  const { panels } = context.state.picks;
  const toggle = (name: keyof Picks["panels"], icon: string, pressed = false): TemplateResult =>
    button({
      kind: "quiet",
      icon,
      label: words[name],
      pressed,
      action: () => context.dispatch(pick("panels", { [name]: !pressed })),
    });
  const jump = (event: Event): void => player.seek((event.target as HTMLInputElement).valueAsNumber);
  return html`<label class="field"><span>${words.jump}</span><input type="number" min="0" @change=${jump} /></label>
    ${weightField(context, strategy)}${variantSwitches(context, strategy)}
    ${asTree === undefined ? nothing : toggle("tree", mdiFamilyTree, asTree)}
    ${toggle("code", mdiCodeBraces, panels.code)}
    ${hasBits(context.puzzle.board) ? toggle("bits", mdiNumeric10BoxOutline, panels.bits) : nothing}`;
}
