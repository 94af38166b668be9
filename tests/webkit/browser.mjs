// Drives WebKitGTK over classic WebDriver, on a virtual screen. Playwright can only drive its own patched build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/**
 * Repeats an attempt until it gives something.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 */
async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const value = await attempt();
    if (value) return value;
    await pause(50);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @type {(method: string, url: string, body?: object) => Promise<unknown>} */
async function request(method, url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/**
 * Runs in the page: the visible elements, in any shadow root, whose label or else whose text matches.
 * @param {string} selector
 * @param {string} pattern
 */
function findDeep(selector, pattern) {
  /** @type {(root: ParentNode) => Element[]} */
  const within = (root) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll("*")].flatMap((one) => (one.shadowRoot ? within(one.shadowRoot) : [])),
  ];
  return within(document).filter((one) => {
    const name = one.getAttribute("aria-label") ?? one.closest("label")?.textContent ?? one.textContent;
    return one.getClientRects().length > 0 && new RegExp(pattern).test(name.replace(/\s+/g, " ").trim());
  });
}

export class Page {
  /** @param {string} session the session's address */
  constructor(session) {
    this.session = session;
  }

  /** @param {string} url */
  async goto(url) {
    await request("POST", `${this.session}/url`, { url });
  }

  /**
   * @param {Function} work runs in the page
   * @param {unknown[]} args
   */
  evaluate(work, ...args) {
    return request("POST", `${this.session}/execute/sync`, {
      script: `return (${work})(...arguments)`,
      args,
    });
  }

  /** @type {(selector: string, pattern: RegExp) => Promise<object[]>} */
  async all(selector, pattern) {
    return /** @type {object[]} */ (await this.evaluate(findDeep, selector, pattern.source));
  }

  /** @type {(selector: string, pattern: RegExp) => Promise<object>} */
  shows(selector, pattern) {
    return until(`${selector} to show ${pattern}`, async () => (await this.all(selector, pattern))[0]);
  }

  /**
   * With the pointer, so whatever lies on top at that place gets the click.
   * @type {(selector: string, pattern: RegExp) => Promise<void>}
   */
  async click(selector, pattern) {
    const origin = await this.shows(selector, pattern);
    await this.evaluate((/** @type {Element} */ one) => one.scrollIntoView({ block: "nearest" }), origin);
    const actions = [
      { type: "pointerMove", origin, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await request("POST", `${this.session}/actions`, {
      actions: [{ type: "pointer", id: "mouse", actions }],
    });
  }

  /** @param {string} name */
  press(name) {
    return this.click("button", new RegExp(`^${name}$`));
  }

  /** @type {(label: string, value: string) => Promise<void>} */
  async choose(label, value) {
    /** @type {(select: HTMLSelectElement, chosen: string) => void} */
    const pick = (select, chosen) => {
      select.value = chosen;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    };
    await this.evaluate(pick, await this.shows("select", new RegExp(`^${label}`)), value);
  }
}

/** @param {{ driver: string, screen: string }} programs */
export async function launchWebKit(programs) {
  // Xvfb picks a free display, and prints its number.
  const screen = spawn(programs.screen, ["-displayfd", "1", "-screen", "0", "1400x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => screen.kill());
  const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${`${display}`.trim()}`, GDK_BACKEND: "x11", LANGUAGE: "en_US" };
  const driver = spawn(programs.driver, [`--port=${port}`], { env, stdio: "ignore" });
  process.once("exit", () => driver.kill());
  const address = `http://127.0.0.1:${port}`;
  await until("WebKit's driver", () => request("GET", `${address}/status`).catch(() => undefined));

  return {
    /**
     * Gives `work` a browser with empty storage.
     * @param {(page: Page) => Promise<void>} work
     */
    async withPage(work) {
      const opened = await request("POST", `${address}/session`, { capabilities: {} });
      const session = `${address}/session/${/** @type {{ sessionId: string }} */ (opened).sessionId}`;
      try {
        await request("POST", `${session}/window/rect`, { width: 1280, height: 800 });
        await work(new Page(session));
      } finally {
        await request("DELETE", session);
      }
    },
    close() {
      driver.kill();
      screen.kill();
    },
  };
}
