import { html, nothing, type TemplateResult } from "lit";
import { showMode } from "../core/choosing";
import { MODE_NAMES } from "../core/state";
import { selectBoard } from "../core/versions";
import type { Context, Layout } from "../core/view";
import type { AnyBoard } from "../engine/types";
import { notices } from "../features/reading/notices";
import { TABS, tabOf } from "../features/tabs";
import { commonWords } from "../i18n/common";
import { hasGrid, kindOf } from "../kinds";
import { hasManyCells } from "../kinds/grid/maze";
import { button } from "../ui/controls";
import { boardList } from "./board-list";
import { gateOf } from "./gates";

/** A graph, and any grid this many times as wide as it is high, takes more of the width than a square board. */
const BROAD = 1.25;

function shapeClass(board: AnyBoard): string {
  if (!hasGrid(board)) return "broad of-graphs";
  return kindOf(board).pictures.aspectOf(board) >= BROAD && hasManyCells(board) ? "broad" : "";
}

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
    <div class="layout ${gateOf(state) ? "gate" : state.mode} ${kind ?? ""} ${shapeClass(context.puzzle.board)} ${wide ? "wide" : ""} ${asking ? "asking" : ""} ${flooded ? "flooded" : ""} ${bar === nothing ? "barless" : ""}">
      ${lead ? html`<div class="lead">${lead}</div>` : nothing}${heading}
      <div class="stage">${stage}</div>
      <div class="bar">${bar}</div>
      <div class="panel">${told}${panel}</div>
    </div>`;
}
