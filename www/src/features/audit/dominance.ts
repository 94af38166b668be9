/** Says which of two heuristics dominates. The lesson on heuristics gives the same definition, in the same words. */

import type { Audit, Lead } from "../../engine/types";
import type { Lang } from "../../i18n/table";
import { gridIn } from "../../kinds";
import { still } from "../../kinds/grid/picture/scene";
import { searchWords } from "../strategy/words";
import { type Exhibit, rounded } from "./findings";
import type { Overlay } from "./job";
import { auditWords } from "./words";

export interface DominanceVerdict {
  readonly headline: string;
  readonly detail: string;
  /** If neither dominates, a state where the first is higher, and one where the second is. */
  readonly exhibits: readonly Exhibit[];
}

/** `audit` is that of the first heuristic. The overlay holds that of the second. */
export function dominanceOf(audit: Audit, overlay: Overlay, lang: Lang): DominanceVerdict {
  const words = auditWords[lang];
  const [one = "", other = ""] = overlay.names.map((name) => searchWords[lang].heuristics[name]);
  const { whole, checked, leads } = overlay.dominance;
  const [first, second] = leads;

  const exhibitOf = ({ puzzle, values }: Lead): Exhibit => {
    const board = gridIn(puzzle);
    const text = `${one} = ${rounded(values[0])} · ${other} = ${rounded(values[1])}`;
    return { scene: still(board, board.start), text };
  };
  const dominating = (higher: string, lower: string, lead: Lead, ofHigher: Audit): DominanceVerdict => {
    const dominates = words.dominates(higher, lower, whole);
    return {
      headline: ofHigher.overestimate ? words.butOverestimates(dominates) : dominates,
      detail: words.leadsOn(lead.positions, checked, whole),
      exhibits: [],
    };
  };

  if (first && second) {
    const detail = words.eachLeads(one, first.positions, other, second.positions);
    return { headline: words.neither, detail, exhibits: [first, second].map(exhibitOf) };
  }
  if (first) return dominating(one, other, first, audit);
  if (second) return dominating(other, one, second, overlay.audit);
  return { headline: words.alike(whole), detail: words.sameOn(checked, whole), exhibits: [] };
}
