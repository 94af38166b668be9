// Starts a stock Firefox, with no window.

import logInspector from "selenium-webdriver/bidi/logInspector.js";
import { Driver, Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { findFirefox } from "../../scripts/setup/firefox.mjs";
import { findGeckodriver } from "../../scripts/setup/geckodriver.mjs";

/** The tests use addresses only, so with no DNS Firefox can reach none of its services. */
const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  "app.normandy.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

const PREFERENCES = { ...OFFLINE, "intl.accept_languages": "en-US", "ui.prefersReducedMotion": 0 };

/** @returns {Promise<import("./engine.mjs").Browser>} */
export async function launchFirefox() {
  const firefox = findFirefox();
  const geckodriver = findGeckodriver();
  // Without a driver's path, Selenium would download one and send statistics.
  if (!firefox || !geckodriver)
    throw new Error("Firefox or geckodriver is missing. `npm test` installs them.");
  const options = new Options().setBinary(firefox).addArguments("-headless");
  options.enableBidi();
  for (const [name, value] of Object.entries(PREFERENCES)) options.setPreference(name, value);
  const driver = Driver.createSession(options, new ServiceBuilder(geckodriver).build());

  /** @type {string[]} */
  const errors = [];
  const log = await logInspector(driver);
  await log.onLog((/** @type {{ level: string, text: string }} */ { level, text }) => {
    if (level === "error") errors.push(text);
  });
  return { driver, errors, close: () => driver.quit() };
}
