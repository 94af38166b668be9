// Drives a stock Firefox over WebDriver BiDi. Playwright can only drive its own patched build.

import { once } from "node:events";
import { createServer } from "node:http";
import { launch } from "puppeteer-core";
import { findFirefox } from "../../scripts/setup/firefox.mjs";

/** @typedef {import("puppeteer-core").Page} Page */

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

export const launchFirefox = () =>
  launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width: 1280, height: 720 },
    timeout: 90_000,
    extraPrefsFirefox: { ...OFFLINE, "intl.accept_languages": "en-US", "ui.prefersReducedMotion": 0 },
  });

/**
 * Serves on a free port, which makes an origin of its own.
 * @param {import("node:http").RequestListener} listener
 */
export async function serve(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/** Runs in the page. Firefox's own search by role and name does not enter shadow roots. */
export function installDeepQuery() {
  /** @type {(selector: string, root?: ParentNode) => Element[]} */
  const queryDeep = (selector, root = document) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll("*")].flatMap((one) =>
      one.shadowRoot ? queryDeep(selector, one.shadowRoot) : [],
    ),
  ];
  window.queryDeep = queryDeep;
}

/**
 * Waits for a visible element whose label, or else whose text, matches.
 * @param {Page} page
 * @param {string} selector
 * @param {RegExp} pattern
 */
export async function shows(page, selector, pattern) {
  const found = await page.waitForFunction(
    (selector, source) =>
      window.queryDeep(selector).find((one) => {
        const name = one.getAttribute("aria-label") ?? one.closest("label")?.textContent ?? one.textContent;
        return one.checkVisibility() && new RegExp(source).test(name.replace(/\s+/g, " ").trim());
      }),
    {},
    selector,
    pattern.source,
  );
  return /** @type {import("puppeteer-core").ElementHandle} */ (found).asLocator();
}

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = async (page, name) => (await shows(page, "button", new RegExp(`^${name}$`))).click();

/** @type {(page: Page, grid: string, name: string) => Promise<void>} */
export const clickCell = async (page, grid, name) =>
  (await shows(page, `[aria-label="${grid}"] [role="gridcell"]`, new RegExp(`^${name},`))).click();

/** @type {(page: Page, label: string, value: string) => Promise<void>} */
export const choose = async (page, label, value) =>
  (await shows(page, "select", new RegExp(`^${label}`))).fill(value);

/**
 * The names of the cells that hold a piece, in reading order.
 * @param {Page} page
 */
export async function occupied(page) {
  const labels = await page.$$eval('>>> [aria-label="Board"] [role="gridcell"]', (cells) =>
    cells.map((cell) => cell.getAttribute("aria-label") ?? ""),
  );
  return labels.filter((label) => !/, (empty|wall)/.test(label)).map((label) => label.split(",")[0]);
}

/** Runs in the page: whether a piece is drawn well away from the middle of every cell. */
export function pieceInFlight() {
  /** @param {string} selector */
  const boxes = (selector) => window.queryDeep(selector).map((one) => one.getBoundingClientRect());
  const cells = boxes('.stage [aria-label="Board"] [role="gridcell"]');
  /** @type {(a: DOMRect, b: DOMRect) => number} */
  const apart = (a, b) =>
    Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2;
  return (
    cells.length > 0 &&
    boxes(".stage .piece").some((piece) => cells.every((cell) => apart(piece, cell) > cell.width / 4))
  );
}
