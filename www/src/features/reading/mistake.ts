import { html } from "lit";
import { showMode } from "../../core/choosing";
import { discardText } from "../../core/editing";
import type { Context, Layout, View } from "../../core/view";
import { EMPTY_LAYOUT } from "../../core/view";
import { button } from "../../ui/controls";
import { mistakeWords } from "./mistake-words";

/** Stands in for a mode while the text box does not read as a puzzle. The frame shows the mistake itself. */
export function mistakeGate(context: Context): View {
  const render = (): Layout => {
    const words = mistakeWords[context.language];
    return {
      ...EMPTY_LAYOUT,
      stage: html`<pre class="unread" tabindex="0">${context.state.history.present.draft?.text}</pre>`,
      panel: html`<p>${words.unread}</p>
        <div class="row">
          ${button({ kind: "primary", label: words.mend, action: () => context.dispatch(showMode("edit")) })}
          ${button({ label: words.discard, action: () => context.dispatch(discardText) })}
        </div>`,
    };
  };
  return { render };
}
