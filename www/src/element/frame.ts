import { html, nothing, type TemplateResult } from "lit";
import { showMode } from "../core/choosing";
import { MODE_NAMES } from "../core/state";
import { selectBoard } from "../core/versions";
import type { Context, Layout } from "../core/view";
import { notices } from "../features/reading/notices";
import { TABS, tabOf } from "../features/tabs";
import { commonWords } from "../i18n/common";
import { hasGrid } from "../kinds";
import { button } from "../ui/controls";
import { boardList } from "./board-list";
import { gateOf } from "./gates";

/** Lays a mode's parts out under the tabs. */
export function frame(context: Context, layout: Layout): TemplateResult {
  const { stage, heading, panel, bar, lead, tools, wide, asking, flooded, kind } = layout;
  const { state, language } = context;
  const words = commonWords[language];
  // Draw shows these beside the text that they are about.
  const told = state.mode === "edit" ? nothing : notices(context);
  const tabs = new Set(MODE_NAMES.map((mode) => tabOf(mode, context.hasOneBoard)));
  return html`<div class="top">
      <div class="tabs" role="group" aria-label=${words.modeList}>
        ${[...tabs].map((name) =>
          button({
            kind: "quiet",
            icon: TABS[name].icon,
            label: words.modes[name],
            pressed: name === tabOf(state.mode, context.hasOneBoard),
            action: () => {
              context.dispatch(showMode(name));
              context.announcer.say(words.modes[name]);
            },
          }),
        )}
      </div>
      ${tools}${boardList(state.history.present, language, (index) => context.dispatch(selectBoard(index)))}
    </div>
    <div class="layout ${gateOf(state) ? "gate" : state.mode} ${kind ?? ""} ${hasGrid(context.puzzle.board) ? "" : "of-graphs"} ${wide ? "wide" : ""} ${asking ? "asking" : ""} ${flooded ? "flooded" : ""} ${bar === nothing ? "barless" : ""}">
      ${lead ? html`<div class="lead">${lead}</div>` : nothing}${heading}
      <div class="stage">${stage}</div>
      <div class="bar">${bar}</div>
      <div class="panel">${told}${panel}</div>
    </div>`;
}
