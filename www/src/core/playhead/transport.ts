import { mdiChevronLeft, mdiChevronRight, mdiPause, mdiPlay, mdiSkipNext, mdiSkipPrevious } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { commonWords } from "../../i18n/common";
import { type Lang, number } from "../../i18n/table";
import { button, select } from "../../ui/controls";
import { menu } from "../../ui/menu";

/** Anything that can be played, stepped and scrubbed. */
export interface Transport {
  readonly step: number;
  readonly first: number;
  readonly last: number;
  /** Where the end is not known yet, the furthest step that is. */
  readonly known?: number | undefined;
  readonly speeds?: readonly number[];
  readonly playing: boolean;
  readonly speed: number;
  seek(step: number): void;
  /** Returns false if there is no step to take. */
  stepBy(delta: 1 | -1): boolean;
  play(): void;
  pause(): void;
  setSpeed(speed: number): void;
  /** Told when a pointer takes hold of the scrubber, and when it lets go. */
  hold?(held: boolean): void;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A caller's own controls. */
export interface Extras {
  /** Those for every day, which stay in view. */
  readonly beside?: TemplateResult | undefined;
  /** Those that wait in the menu, after Speed. */
  readonly more?: TemplateResult | undefined;
}

function stepButtons(player: Transport, lang: Lang): TemplateResult {
  const words = commonWords[lang];
  const { step, first, last, playing } = player;
  return html`${button({ kind: "bare", icon: mdiChevronLeft, label: words.back, disabled: step <= first, action: () => player.stepBy(-1) })}
    ${button({
      kind: "bare primary",
      icon: playing ? mdiPause : mdiPlay,
      label: playing ? words.pause : words.play,
      action: () => (playing ? player.pause() : player.play()),
    })}
    ${button({ kind: "bare", icon: mdiChevronRight, label: words.forward, disabled: step >= last, action: () => player.stepBy(1) })}`;
}

function scrubber(player: Transport, lang: Lang): TemplateResult {
  const { step, first, last, known } = player;
  const release = (): void => player.hold?.(false);
  return html`<div class="scrubber">
    <input type="range" aria-label=${commonWords[lang].step} min=${first} max=${known ?? last} .value=${live(`${step}`)}
      @pointerdown=${() => player.hold?.(true)} @pointerup=${release} @pointercancel=${release} @change=${release}
      @input=${(event: Event) => player.seek((event.target as HTMLInputElement).valueAsNumber)} />
    <span class="counter">${known !== undefined && step >= last ? "…" : number(step)} / ${known === undefined ? number(last) : "?"}</span>
  </div>`;
}

export function transport(player: Transport, lang: Lang, { beside, more }: Extras = {}): TemplateResult {
  const words = commonWords[lang];
  const { step, first, last, speed } = player;
  const speeds = [...new Set([...(player.speeds ?? SPEEDS), speed])].sort((one, other) => one - other);
  const speedPicker = select(
    words.speed,
    speeds.map((value) => [`${value}`, `${value}×`]),
    `${speed}`,
    (value) => player.setSpeed(+value),
  );
  return html`<div class="transport">
    <div class="buttons">
      ${button({ kind: "bare", icon: mdiSkipPrevious, label: words.first, disabled: step <= first, action: () => player.seek(first) })}
      ${stepButtons(player, lang)}
      ${button({ kind: "bare", icon: mdiSkipNext, label: words.last, disabled: step >= last, action: () => player.seek(last) })}
    </div>
    ${scrubber(player, lang)}${beside}${menu(html`${speedPicker}${more}`, lang)}
  </div>`;
}

/** All that a figure has: back, play, forward and a slider. With no step to take, it has none. */
export function briefTransport(player: Transport, lang: Lang): TemplateResult | typeof nothing {
  if (player.first === player.last) return nothing;
  return html`${stepButtons(player, lang)}${scrubber(player, lang)}`;
}

/** Applies a playback key. Returns false if it did nothing, so that a slide deck can have it. */
export function transportKey(player: Transport, key: string): boolean {
  if (key === "ArrowRight" || key === "PageDown") return player.stepBy(1);
  if (key === "ArrowLeft" || key === "PageUp") return player.stepBy(-1);
  if (key === " ") {
    if (player.playing) player.pause();
    else player.play();
    return true;
  }
  const target = { Home: player.first, End: player.last }[key];
  if (target === undefined || target === player.step) return false;
  player.seek(target);
  return true;
}
