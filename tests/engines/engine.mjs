// Chooses the browser that a run drives. Playwright can only drive its own patched builds of these two.

import { launchFirefox } from "./firefox.mjs";
import { launchWebKit } from "./webkit.mjs";

/**
 * @typedef {object} Browser
 * @property {import("selenium-webdriver").WebDriver} driver
 * @property {string[]} errors Those that the browser has reported from any frame, if its driver can listen.
 * @property {() => Promise<void>} close
 */

/** @type {Record<string, () => Promise<Browser>>} */
const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

/** @param {string | undefined} name */
export function launch(name) {
  const launcher = LAUNCHERS[name ?? ""];
  if (!launcher) throw new Error(`Name the browser to test: ${Object.keys(LAUNCHERS).join(" or ")}.`);
  return launcher();
}
