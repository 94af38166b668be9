import { mdiArrowRight, mdiPlay } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { type CatalogueEntry, presetNamed } from "../../../presets/catalogue";
import { showMode } from "../../core/choosing";
import type { Context, FigureParts } from "../../core/view";
import { playSolution, wayOn } from "../../features/play/controls";
import { endsWithSolver, gameOf, restartGame } from "../../features/play/state";
import { playWords } from "../../features/play/words";
import { commonWords } from "../../i18n/common";
import { button, type Content, icon } from "../../ui/controls";
import { welcomeWords } from "./words";

/** The ways out of the welcome that only the app can take. */
export interface Welcome {
  lessons(): void;
  open(entry: CatalogueEntry): void;
}

const CLASSICS = [presetNamed("moving-toys"), presetNamed("knight-spirit")];

function link(content: unknown, action: () => void): TemplateResult {
  return html`<button type="button" class="link" @click=${action}>${content}</button>`;
}

function waysIn(context: Context, welcome: Welcome): TemplateResult {
  const { language } = context;
  const words = welcomeWords[language];
  return html`<div><p>${link(html`${words.learn}${icon(mdiArrowRight)}`, () => welcome.lessons())}</p>
    <p class="classics muted">${words.classics} ${CLASSICS.map((entry) => link(entry.title[language], () => welcome.open(entry)))}</p></div>`;
}

/** How the game or the solution stands, once the reader has begun one. */
function progress(context: Context, { sentence, outcome, controls }: FigureParts): Content {
  const { state, language } = context;
  const isWatching = state.mode === "watch";
  if (!isWatching && gameOf(state).step === 0) return nothing;
  const restart = button({
    kind: "quiet",
    label: playWords[language].restart,
    action: () => context.dispatch(restartGame),
  });
  const search = button({
    label: welcomeWords[language].search,
    action: () => context.dispatch(showMode("search")),
  });
  return html`<p class="so-far ${outcome ?? ""}">${sentence}</p>
    ${isWatching || endsWithSolver(gameOf(state)) ? html`<div class="transport">${controls}</div>` : nothing}
    <div class="row">${outcome ? html`${wayOn(context)}${search}` : nothing}${isWatching ? nothing : restart}</div>`;
}

/**
 * A first visit shows a board beside what Fewest is and the ways into it. `parts` come from Play's own view, so the
 * board plays as it does there.
 */
export function welcomeFrame(context: Context, parts: FigureParts, welcome: Welcome): TemplateResult {
  const { language } = context;
  const words = welcomeWords[language];
  const begun = progress(context, parts);
  const solve = parts.finish ?? ((): void => playSolution(context));
  const draw = (): void => context.dispatch(showMode("edit"));
  const buttons = html`<div class="row starts">
    ${button({ kind: "primary", icon: mdiPlay, label: parts.finish ? playWords[language].finish : commonWords[language].solve, action: solve })}
    ${button({ label: words.draw, action: draw })}
  </div>`;
  return html`<div class="welcome">
    <h2>${words.headline}</h2>
    <div class="stage">${parts.picture}</div>
    <div class="welcome-words">
      <p class="pitch muted">${words.pitch}</p>${buttons}
      ${begun === nothing ? waysIn(context, welcome) : begun}
    </div>
  </div>`;
}
