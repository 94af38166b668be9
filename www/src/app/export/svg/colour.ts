/** From the colours that a browser computes to the attributes that every SVG program reads. */

import type { Attributes } from "./tag";

export interface Colour {
  /** Red, green and blue, from 0 to 255. */
  readonly channels: readonly number[];
  readonly alpha: number;
}

/** Reads `rgb(…)`, `rgba(…)` or, for a mixed colour, `color(srgb …)`. Anything else is transparent. */
export function colourOf(computed: string): Colour {
  const numbers = computed.match(/[\d.]+(e-?\d+)?/g)?.map(Number) ?? [0, 0, 0, 0];
  const scale = computed.startsWith("color(") ? 255 : 1;
  return { channels: numbers.slice(0, 3).map((channel) => channel * scale), alpha: numbers[3] ?? 1 };
}

/** Mixes as `color-mix()` does. `share` is that of the first colour, from 0 to 1. */
export function mixed(first: Colour, second: Colour, share: number): Colour {
  const firstWeight = first.alpha * share;
  const secondWeight = second.alpha * (1 - share);
  const alpha = firstWeight + secondWeight;
  const channels = first.channels.map(
    (channel, index) => (channel * firstWeight + (second.channels[index] ?? 0) * secondWeight) / (alpha || 1),
  );
  return { channels, alpha };
}

export function hexOf({ channels }: Colour): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

/** Office programs ignore a colour's own alpha, so it goes into the opacity. */
export function paint(part: "fill" | "stroke", colour: Colour, opacity = 1): Attributes {
  const alpha = colour.alpha * opacity;
  if (alpha === 0) return { [part]: "none" };
  return { [part]: hexOf(colour), [`${part}-opacity`]: alpha < 1 ? alpha : undefined };
}
