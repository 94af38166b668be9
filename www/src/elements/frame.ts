import { html, nothing, type TemplateResult } from "lit";
import { commonWords } from "../i18n/common";
import { say } from "../i18n/messages";
import { boardList } from "../render/board-list";
import { button } from "../render/controls";
import { note, problem } from "../render/status";
import { showMode } from "../state/picking";
import { problemOf } from "../state/shown";
import { MODE_NAMES } from "../state/state";
import { selectBoard } from "../state/versions";
import { gateOf } from "./gates";
import type { Context, Layout } from "./mode";
import { MODES } from "./modes";

/** Why the last input could not be read, or else what was assumed in reading it. */
function notices({ state, language }: Context): TemplateResult {
  const trouble = problemOf(state);
  const { notes } = state.history.present;
  return trouble ? problem(trouble, language) : html`${notes.map((message) => note(say(message, language)))}`;
}

/** Lays a mode's parts out under the tabs. */
export function frame(context: Context, layout: Layout): TemplateResult {
  const { stage, heading, panel, bar, lead, tools, wide } = layout;
  const { state, language } = context;
  const words = commonWords[language];
  // In Draw the notices follow the text that they are about.
  const panelParts = state.mode === "edit" ? [panel, notices(context)] : [notices(context), panel];
  return html`<div class="top">
      <div class="tabs" role="group" aria-label=${words.modeList}>
        ${MODE_NAMES.map((name) =>
          button({
            kind: "quiet",
            icon: MODES[name].icon,
            label: words.modes[name],
            pressed: name === state.mode,
            action: () => {
              context.dispatch(showMode(name));
              context.announce(words.modes[name]);
            },
          }),
        )}
      </div>
      ${tools}${boardList(state.history.present, language, (index) => context.dispatch(selectBoard(index)))}
    </div>
    <div class="layout ${gateOf(state) ? "gate" : state.mode} ${wide ? "wide" : ""}">
      ${lead ? html`<div class="lead">${lead}</div>` : nothing}${heading}
      <div class="stage">${stage}</div>
      <div class="bar">${bar}</div>
      <div class="panel">${panelParts}</div>
    </div>`;
}
