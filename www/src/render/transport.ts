import { mdiChevronLeft, mdiChevronRight, mdiPause, mdiPlay, mdiSkipNext, mdiSkipPrevious } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { commonWords } from "../i18n/common";
import { type Lang, number } from "../i18n/table";
import { button, select } from "./controls";
import { menu } from "./menu";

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

export function transport(player: Transport, lang: Lang, { beside, more }: Extras = {}): TemplateResult {
  const words = commonWords[lang];
  const { step, first, last, playing, speed, known } = player;
  const speeds = [...new Set([...(player.speeds ?? SPEEDS), speed])].sort((one, other) => one - other);
  const [atFirst, atLast] = [step <= first, step >= last];
  const release = (): void => player.hold?.(false);
  const speedPicker = select(
    words.speed,
    speeds.map((value) => [`${value}`, `${value}×`]),
    `${speed}`,
    (value) => player.setSpeed(+value),
  );
  return html`<div class="transport">
    <div class="buttons">
      ${button({ kind: "bare", icon: mdiSkipPrevious, label: words.first, disabled: atFirst, action: () => player.seek(first) })}
      ${button({ kind: "bare", icon: mdiChevronLeft, label: words.back, disabled: atFirst, action: () => player.stepBy(-1) })}
      ${button({
        kind: "bare primary",
        icon: playing ? mdiPause : mdiPlay,
        label: playing ? words.pause : words.play,
        action: () => (playing ? player.pause() : player.play()),
      })}
      ${button({ kind: "bare", icon: mdiChevronRight, label: words.forward, disabled: atLast, action: () => player.stepBy(1) })}
      ${button({ kind: "bare", icon: mdiSkipNext, label: words.last, disabled: atLast, action: () => player.seek(last) })}
    </div>
    <div class="scrubber">
      <input type="range" aria-label=${words.step} min=${first} max=${known ?? last} .value=${live(`${step}`)}
        @pointerdown=${() => player.hold?.(true)} @pointerup=${release} @pointercancel=${release} @change=${release}
        @input=${(event: Event) => player.seek((event.target as HTMLInputElement).valueAsNumber)} />
      <span class="counter">${known !== undefined && atLast ? "…" : number(step)} / ${known === undefined ? number(last) : "?"}</span>
    </div>
    ${beside}${menu(html`${speedPicker}${more}`, lang)}
  </div>`;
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
