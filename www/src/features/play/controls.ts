import {
  mdiArrowRight,
  mdiCloseBoxOutline,
  mdiLightbulbOnOutline,
  mdiPlay,
  mdiRedo,
  mdiRestart,
  mdiSchoolOutline,
  mdiUndo,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { changeSettings, settingsOf } from "../../core/choosing";
import { transport } from "../../core/playhead/transport";
import { selectBoard } from "../../core/versions";
import type { Context } from "../../core/view";
import { commonWords } from "../../i18n/common";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { solutionStep } from "../solution/state";
import { returnToGame } from "./left-game";
import { endsWithSolver, gameOf, isCoached, restartGame, toggleCoach } from "./state";
import { playWords } from "./words";

export type Help = "hint" | "finish";

/** Undo, Redo and Restart or, while the solver's moves are on the board, the controls that play them. */
export function movesBar(context: Context): TemplateResult {
  const { playhead, language } = context;
  const common = commonWords[language];
  const restart = button({
    kind: "quiet",
    icon: mdiRestart,
    label: playWords[language].restart,
    disabled: playhead.step === 0,
    action: () => context.dispatch(restartGame),
  });
  if (endsWithSolver(gameOf(context.state))) return transport(playhead, language, { beside: restart });
  return html`<div class="row moves-bar">
    ${button({ kind: "quiet", icon: mdiUndo, label: common.undo, disabled: playhead.step === 0, action: () => playhead.stepBy(-1) })}
    ${button({ kind: "quiet", icon: mdiRedo, label: common.redo, disabled: playhead.step === playhead.last, action: () => playhead.stepBy(1) })}
    ${restart}
  </div>`;
}

/** Whether Solve would show the board's own answer, where it would otherwise finish the game. */
export function solvesFromStart({ hasOneBoard, state, playhead }: Context): boolean {
  return hasOneBoard && state.mode === "play" && playhead.step === 0;
}

/** Plays the answer from its first move. */
export function playSolution(context: Context): void {
  context.dispatch(solutionStep.goTo(0));
  context.play();
}

/** Solve, Hint and Coach. */
export function helpButtons(context: Context, ask: (help: Help) => void): TemplateResult {
  const { playhead, language, state } = context;
  const words = playWords[language];
  const busy = playhead.isPlaying;
  const solve = playhead.step === 0 ? commonWords[language].solve : words.finish;
  return html`<div class="row help">
    ${button({ ...(state.mode === "play" && { kind: "primary" }), icon: mdiPlay, label: solve, disabled: busy, action: () => ask("finish") })}
    ${button({ icon: mdiLightbulbOnOutline, label: words.hint, disabled: busy, action: () => ask("hint") })}
    ${button({ icon: mdiSchoolOutline, label: words.coach, pressed: isCoached(state), action: () => context.dispatch(toggleCoach) })}
  </div>`;
}

/** Says that a game was left for this board, and offers it back. */
export function wayBack(context: Context): TemplateResult {
  const words = playWords[context.language];
  return html`<p class="advice way-back"><span>${words.gameKept}</span>
    ${button({ label: words.backToGame, action: () => context.dispatch(returnToGame) })}</p>`;
}

/** The next board of the deck, or else whichever puzzle the app has next. */
export function wayOn(context: Context): Content {
  const { nextPuzzle } = context;
  const { boards, index } = context.state.history.present;
  const action = index + 1 < boards.length ? () => context.dispatch(selectBoard(index + 1)) : nextPuzzle;
  const label = playWords[context.language].next;
  return action
    ? html`<p class="way-on">${button({ kind: "primary", icon: mdiArrowRight, label, action })}</p>`
    : nothing;
}

/** Leads on from a puzzle that is not won yet. A deck has its own list of boards. */
export function skipOn({ nextPuzzle, state, language }: Context): Content {
  if (!nextPuzzle || state.history.present.boards.length > 1) return nothing;
  const next = button({
    kind: "quiet",
    icon: mdiArrowRight,
    label: playWords[language].next,
    action: nextPuzzle,
  });
  return html`<div class="skip-on">${next}</div>`;
}

/** Shades the cells from which a box can never reach a target. */
export function deadSquaresButton(context: Context): TemplateResult {
  const words = playWords[context.language];
  const pressed = Boolean(settingsOf(context.state, "play").deadSquares);
  const action = (): void => context.dispatch(changeSettings("play", { deadSquares: !pressed }));
  return html`<p>${button({ kind: "quiet", icon: mdiCloseBoxOutline, label: words.deadSquares, hint: words.deadSquaresHint, pressed, action })}</p>`;
}
