import { mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Deck } from "../core/deck";
import { commonWords } from "../i18n/common";
import type { Lang } from "../i18n/table";
import { button } from "../ui/controls";

/** How many boards have a button of their own; the field reaches the rest. */
const SHOWN = 5;

/** Clicks through a deck of several boards. */
export function boardList(
  { boards, index }: Deck,
  lang: Lang,
  select: (index: number) => void,
): TemplateResult | typeof nothing {
  const count = boards.length;
  if (count < 2) return nothing;
  const words = commonWords[lang];
  const to = (target: number) => (): void => select(target);
  const first = Math.max(Math.min(index - (SHOWN >> 1), count - SHOWN), 0);
  const near = Array.from({ length: Math.min(SHOWN, count) }, (_, offset) => first + offset);
  return html`<div class="board-list" role="group" aria-label=${words.boards}>
    ${button({ kind: "bare", icon: mdiChevronLeft, label: words.previousBoard, disabled: index === 0, action: to(index - 1) })}
    ${near.map((other) =>
      button({
        kind: "quiet",
        label: `${other + 1}`,
        hint: words.boardOf(other + 1, count),
        pressed: other === index,
        action: to(other),
      }),
    )}
    ${button({ kind: "bare", icon: mdiChevronRight, label: words.nextBoard, disabled: index === count - 1, action: to(index + 1) })}
    ${
      count > SHOWN
        ? html`<label><input type="number" min="1" max=${count} aria-label=${words.boardOf(index + 1, count)}
            .value=${`${index + 1}`}
            @change=${(event: Event) => select((event.target as HTMLInputElement).valueAsNumber - 1)}
          /> / ${count}</label>`
        : nothing
    }
  </div>`;
}
