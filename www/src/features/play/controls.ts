import {
  mdiArrowRight,
  mdiFastForwardOutline,
  mdiLightbulbOnOutline,
  mdiRedo,
  mdiRestart,
  mdiSchoolOutline,
  mdiUndo,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { selectBoard } from "../../core/versions";
import type { Context } from "../../core/view";
import { commonWords } from "../../i18n/common";
import type { Content } from "../../ui/controls";
import { button } from "../../ui/controls";
import { returnToGame } from "./left-game";
import { isCoached, restartGame, toggleCoach } from "./state";
import { playWords } from "./words";

export type Help = "hint" | "finish";

interface GameInPlay {
  readonly impossible: boolean;
  readonly solved: boolean;
  ask(help: Help): void;
}

export function movesBar(context: Context, { impossible, solved, ask }: GameInPlay): TemplateResult {
  const { playhead } = context;
  const common = commonWords[context.language];
  const words = playWords[context.language];
  const over = impossible || solved || playhead.isPlaying;
  const restart = (): void => context.dispatch(restartGame);
  return html`<div class="row moves-bar">
    ${button({ kind: "bare", icon: mdiUndo, label: common.undo, disabled: playhead.step === 0, action: () => playhead.stepBy(-1) })}
    ${button({ kind: "bare", icon: mdiRedo, label: common.redo, disabled: playhead.step === playhead.last, action: () => playhead.stepBy(1) })}
    ${button({ kind: "bare", icon: mdiRestart, label: words.restart, disabled: playhead.step === 0, action: restart })}
    ${button({ icon: mdiSchoolOutline, label: words.coach, pressed: isCoached(context.state), disabled: impossible, action: () => context.dispatch(toggleCoach) })}
    ${button({ icon: mdiLightbulbOnOutline, label: words.hint, disabled: over, action: () => ask("hint") })}
    ${button({ icon: mdiFastForwardOutline, label: words.finish, disabled: over, action: () => ask("finish") })}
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
