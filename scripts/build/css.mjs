// From a style sheet as it is written to one that the oldest supported browsers read.

import { readFileSync } from "node:fs";
import { transform } from "lightningcss";
import { STYLE_TARGETS } from "./browsers.mjs";

/** `--tint` and `--shade` are only ever used as backgrounds. */
const MIXED_BACKGROUND = /(background|--tint|--shade): color-mix\(in srgb, (.+) (\d+)%, (.+)\);/g;

/**
 * Chrome 109 lacks `color-mix()`, and no build can work out a mix of colours that the host page chooses.
 * A gradient mixes them too. One that is a hundred times as long as its box shows a single colour there.
 * @param {string} css
 */
function withGradientFallbacks(css) {
  return css.replace(MIXED_BACKGROUND, (mixed, property, first, share, second) => {
    const gradient = `linear-gradient(${first} ${(share - 100) * 100}%, ${second} ${share * 100}%)`;
    return `${property}: ${gradient}; @supports (color: color-mix(in srgb, red, red)) { ${mixed} }`;
  });
}

/** @param {string} path */
export function builtCss(path) {
  const code = Buffer.from(withGradientFallbacks(readFileSync(path, "utf8")));
  return transform({ filename: path, code, minify: true, targets: STYLE_TARGETS }).code.toString();
}
