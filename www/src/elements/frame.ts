import { html, nothing, type TemplateResult } from "lit";
import { commonWords } from "../i18n/common";
import { say } from "../i18n/messages";
import { boardList } from "../render/board-list";
import { button } from "../render/controls";
import { note, problem } from "../render/status";
import type { Host, Layout } from "./mode";
import { MODE_NAMES, MODES } from "./modes";

/** Lays a mode's parts out under the tabs. */
export function frame(host: Host, { stage, heading, panel, bar, lead, tools, wide }: Layout): TemplateResult {
  const { workspace, language, mode } = host;
  const words = commonWords[language];
  // Draw mode shows these beside the text that they are about.
  const notices = workspace.problem
    ? problem(workspace.problem, language)
    : workspace.page.notes.map((message) => note(say(message, language)));
  return html`<div class="top">
      <div class="tabs" role="group" aria-label=${words.modeList}>
        ${MODE_NAMES.map((name) =>
          button({
            kind: "quiet",
            icon: MODES[name].icon,
            label: words.modes[name],
            pressed: name === mode,
            action: () => {
              host.mode = name;
              host.announce(words.modes[name]);
            },
          }),
        )}
      </div>
      ${tools}${boardList(workspace, language)}
    </div>
    <div class="layout ${mode} ${wide ? "wide" : ""}">
      ${lead ? html`<div class="lead">${lead}</div>` : nothing}${heading}
      <div class="stage">${stage}</div>
      <div class="bar">${bar}</div>
      <div class="panel">${mode === "edit" ? nothing : notices}${panel}</div>
    </div>`;
}
