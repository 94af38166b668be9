import { mdiChevronLeft, mdiChevronRight, mdiPause, mdiPlay, mdiSkipNext, mdiSkipPrevious } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { THE_END } from "../../engine/steps";
import { commonWords } from "../../i18n/common";
import { type Lang, number } from "../../i18n/table";
import { button, select } from "../../ui/controls";
import { menu } from "../../ui/menu";
import { menuGroup } from "../../ui/menu-group";
import type { Delta, Group, Stride } from "./group";
import type { Playhead } from "./playhead";

const SPEEDS = { moves: [0.25, 0.5, 1, 2, 4, 8], search: [0.5, 1, 2, 5, 20, 100, 1000] };

/** A caller's own controls. */
export interface Extras {
  /** The everyday controls, which stay in view. */
  readonly beside?: TemplateResult | undefined;
  /** Further ways to jump, which wait in the menu. */
  readonly jumps?: TemplateResult | undefined;
  /** The groups that follow those in the menu. */
  readonly more?: TemplateResult | undefined;
}

function stepButtons(playhead: Playhead, lang: Lang): TemplateResult {
  const words = commonWords[lang];
  const { group } = playhead;
  const stepButton = (delta: Delta, icon: string, label: string): TemplateResult =>
    button({
      kind: "bare",
      icon,
      label,
      disabled: !group.canGo(delta, "stop"),
      action: () => playhead.group.go(delta, "stop"),
    });
  return html`${stepButton(-1, mdiChevronLeft, words.back)}
    ${button({
      kind: "bare primary",
      icon: group.isPlaying ? mdiPause : mdiPlay,
      label: group.isPlaying ? words.pause : words.play,
      action: () => togglePlayback(playhead.group),
    })}
    ${stepButton(1, mdiChevronRight, words.forward)}`;
}

function togglePlayback(group: Group): void {
  if (group.isPlaying) group.pause();
  else group.play();
}

function scrubber(playhead: Playhead, lang: Lang): TemplateResult {
  const { step, first, last, track } = playhead;
  const known = last === THE_END ? track?.known : undefined;
  const release = (): void => playhead.hold(false);
  return html`<div class="scrubber">
    <input type="range" aria-label=${commonWords[lang].step} min=${first} max=${known ?? last} .value=${live(`${step}`)}
      @pointerdown=${() => playhead.hold(true)} @pointerup=${release} @pointercancel=${release} @change=${release}
      @input=${(event: Event) => playhead.group.seek((event.target as HTMLInputElement).valueAsNumber)} />
    <span class="counter">${known !== undefined && step >= last ? "…" : number(step)} / ${known === undefined ? number(last) : "?"}</span>
  </div>`;
}

export function transport(
  playhead: Playhead,
  lang: Lang,
  { beside, jumps, more }: Extras = {},
): TemplateResult {
  const words = commonWords[lang];
  const { step, first, last, speed } = playhead;
  const speeds = [...new Set([...SPEEDS[playhead.track?.of ?? "moves"], speed])].sort(
    (one, other) => one - other,
  );
  const speedPicker = select(
    words.speed,
    speeds.map((value) => [`${value}`, `${value}×`]),
    `${speed}`,
    (value) => playhead.setSpeed(+value),
  );
  const playback = menuGroup(
    words.playback,
    html`${speedPicker}
      ${button({ kind: "quiet", icon: mdiSkipPrevious, label: words.first, disabled: step <= first, action: () => playhead.group.seek(0) })}
      ${button({ kind: "quiet", icon: mdiSkipNext, label: words.last, disabled: step >= last, action: () => playhead.group.seek(THE_END) })}
      ${jumps}`,
  );
  return html`<div class="transport">
    <div class="buttons">${stepButtons(playhead, lang)}</div>
    ${scrubber(playhead, lang)}${beside}${menu(html`${playback}${more}`, lang)}
  </div>`;
}

/** All that a figure has: back, play, forward and a slider. With no step to take, it has none. */
export function briefTransport(playhead: Playhead, lang: Lang): TemplateResult | typeof nothing {
  if (!playhead.track || playhead.first === playhead.last) return nothing;
  return html`${stepButtons(playhead, lang)}${scrubber(playhead, lang)}`;
}

const PRESSES: Readonly<Record<string, readonly [Delta, Stride]>> = {
  ArrowRight: [1, "step"],
  ArrowLeft: [-1, "step"],
  PageDown: [1, "stop"],
  PageUp: [-1, "stop"],
};

/** Applies a playback key. Returns false if it did nothing, so that a slide deck can have it. */
export function transportKey({ track, group }: Playhead, key: string): boolean {
  if (!track) return false;
  const press = PRESSES[key];
  if (press) return group.go(...press);
  if (key === "Home" || key === "End") return group.seek(key === "Home" ? 0 : THE_END);
  if (key === " ") togglePlayback(group);
  return key === " ";
}
